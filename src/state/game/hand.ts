import { ownerOf, personAt, pitOf, replay, settledFor } from '../../engine/core';
import type { Action, Cell, Game, Person } from '../../engine/core';
import { kalah } from './variant';
import type { Refusal, Replay, Variant } from './variant';

/** A game, and how much of it is on the board. */
export interface GameInHand {
  /** Kalah, if absent. */
  readonly variant?: Variant;
  /** Its actions include those that were undone. */
  readonly game: Game;
  readonly at: number;
  /** The swap was turned down. That is a step to undo, though it is no action of the game. */
  readonly hasStayed?: boolean;
  /** The players ended the game after its last action, because its result was settled. */
  readonly hasStopped?: boolean;
  /** How many moves have just been played, and so are shown stone by stone. */
  readonly played?: number;
  readonly isUndone?: boolean;
  /** Why the last tap did nothing. */
  readonly refused?: { readonly reason: Refusal | 'wait'; readonly cell: Cell };
}

export type GameRequest =
  | { readonly kind: 'tap'; readonly cell: Cell }
  /** The computer's move. */
  | { readonly kind: 'reply'; readonly action: Action }
  /** The move that led there is played back, unless the jump `isAtOnce`. */
  | { readonly kind: 'jump'; readonly at: number; readonly isAtOnce?: boolean }
  /** `playOn` and `stop` let go of the undone moves. */
  | { readonly kind: 'swap' | 'stay' | 'stop' | 'undo' | 'redo' | 'playOn' };

/** A game after its last legal action. */
export const inHand = (game: Game): GameInHand => ({ game, at: replay(game).steps.length });

/** The game without its undone actions. */
export const gameSoFar = ({ game, at }: GameInHand): Game => ({ ...game, actions: game.actions.slice(0, at) });

/** For a board that has no Redo. */
export const withoutUndone = <Hand extends GameInHand>(hand: Hand): Hand =>
  hand.at < hand.game.actions.length ? { ...hand, game: gameSoFar(hand) } : hand;

/** Without any swap. */
export const movesIn = <Played>(steps: Replay<Played>['steps']): Played[] => steps.flatMap(({ move }) => move ?? []);

/** The game as it stands after `at` actions. */
export const replayOf = ({ variant = kalah, game, at: shown }: GameInHand, at = shown): Replay =>
  variant.replay(gameSoFar({ game, at }));

/** Nobody, once the game is over. */
export function personToMove({ variant = kalah, game }: GameInHand, { position, swapped }: Replay): Person | undefined {
  const { turn } = position;
  return turn === 'end' || variant.isOver(position, game.rules) ? undefined : personAt(turn, swapped);
}

/** Whether the board shows the end of a game that was stopped early. */
export const isStopped = ({ hasStopped, game, at }: GameInHand): boolean =>
  hasStopped === true && at === game.actions.length;

/** Play could go on, but one store has more than half of the stones. */
export const canStop = (hand: GameInHand, now: Replay): boolean =>
  !isStopped(hand) && personToMove(hand, now) !== undefined && settledFor(now.position.board) !== undefined;

/** The points at which a person had a choice. Undo and redo step over the computer's moves. */
function choicesIn({ steps }: Replay, computer?: Person): number[] {
  return steps.flatMap(({ person }, index) => (person === computer ? [] : [index]));
}

/** `now` is the replay of the game so far. */
export function canUndo(hand: GameInHand, now: Replay, computer?: Person): boolean {
  return isStopped(hand) || (now.canSwap && hand.hasStayed === true) || choicesIn(now, computer).length > 0;
}

/** What any change but a refusal starts from. */
const AFRESH = { played: undefined, isUndone: undefined, refused: undefined };

/** Each of these returns a change to the game in hand, or nothing if the request does not apply. */
type Change = Partial<GameInHand> | undefined;

function act(hand: GameInHand, action: Action): Change {
  const game = { ...hand.game, actions: [...gameSoFar(hand).actions, action] };
  const { illegal } = replayOf({ ...hand, game }, Infinity);
  return illegal ? undefined : { ...AFRESH, game, at: hand.at + 1, played: 1, hasStopped: undefined };
}

function goTo(hand: GameInHand, to: number | undefined, change: Change): Change {
  const { at, hasStayed } = hand;
  if (to === undefined || to === at) return undefined;
  // Going back into the first turn reopens the offer.
  const there = replayOf(hand, to);
  const isPastOffer = there.canSwap || there.steps.some(({ person }) => person === 'second');
  return { ...AFRESH, ...change, at: to, hasStayed: (isPastOffer && hasStayed) || undefined };
}

function tap(hand: GameInHand, now: Replay, cell: Cell, isComputersTurn: boolean): Change {
  const { variant = kalah, game } = hand;
  if (isStopped(hand) || !personToMove(hand, now)) return { refused: { reason: 'over', cell } };
  const reason = isComputersTurn ? 'wait' : variant.refusalAt(now.position, cell, game.rules);
  return reason ? { refused: { reason, cell } } : act(hand, { kind: 'sow', side: ownerOf(cell), pit: pitOf(cell) });
}

function answerOffer(hand: GameInHand, now: Replay, answer: 'swap' | 'stay'): Change {
  const { game, at, hasStayed } = hand;
  if (!now.canSwap || hasStayed) return undefined;
  if (answer === 'swap') return act(hand, { kind: 'swap' });
  return { ...AFRESH, game: game.actions[at]?.kind === 'swap' ? gameSoFar(hand) : game, hasStayed: true };
}

function undo(hand: GameInHand, now: Replay, computer?: Person): Change {
  if (isStopped(hand)) return { ...AFRESH, hasStopped: undefined };
  if (now.canSwap && hand.hasStayed) return { ...AFRESH, hasStayed: undefined };
  return goTo(hand, choicesIn(now, computer).at(-1), { isUndone: true });
}

function redo(hand: GameInHand, computer?: Person): Change {
  const whole = replayOf(hand, Infinity);
  const to = choicesIn(whole, computer).find((index) => index > hand.at) ?? whole.steps.length;
  return goTo(hand, to, { played: to - hand.at });
}

function changeFor(hand: GameInHand, request: GameRequest, computer?: Person): Change {
  const soFar = gameSoFar(hand);
  const now = replayOf(hand);
  const isComputersTurn = computer !== undefined && personToMove(hand, now) === computer;
  switch (request.kind) {
    case 'tap':
      return tap(hand, now, request.cell, isComputersTurn);
    case 'reply':
      return isComputersTurn ? act(hand, request.action) : undefined;
    case 'swap':
    case 'stay':
      return isComputersTurn ? undefined : answerOffer(hand, now, request.kind);
    case 'stop':
      return canStop(hand, now) ? { ...AFRESH, game: soFar, hasStopped: true } : undefined;
    case 'undo':
      return undo(hand, now, computer);
    case 'redo':
      return redo(hand, computer);
    case 'jump':
      return goTo(hand, request.at, request.isAtOnce ? {} : { played: 1 });
    case 'playOn':
      return { ...AFRESH, game: soFar, hasStopped: undefined };
  }
}

/** Whatever else `state` holds is passed on. With no `computer`, people move for both sides. */
export function reduceGame<State extends GameInHand>(state: State, request: GameRequest, computer?: Person): State {
  const change = changeFor(state, request, computer);
  return change ? { ...state, ...change } : state;
}
