import { pitOf, stonesInPits } from '../board';
import type { Pit } from '../board';
import { isStartingBoard, replay } from '../game';
import type { Action, Game, Step } from '../game';
import { RUNG_OF_LEVEL } from '../ladder';
import type { Rung } from '../ladder';
import { legalMoves } from '../move';
import type { Move } from '../move';
import { isOver } from '../position';
import type { Position } from '../position';
import { pick, seededRandom } from '../random';
import type { Rules } from '../rules';
import { fairestOpenings, shouldSwap } from './pie';
import { hoarding, learner, master, planner, threatening } from './styles';
import type { Style } from './styles';

/** Other names for rungs 1, 6 and 8. */
export type Level = 1 | 2 | 3;

export interface ChoiceOptions {
  /** One seed serves a whole game. The same game, opponent and options always give the same action. */
  readonly seed: number;
  /** Scales every opponent's search, as a share of `THINKING_NODES`. */
  readonly nodes?: number;
}

/** About a second of search. */
export const THINKING_NODES = 2_000_000;

interface Opponent {
  readonly style: Style;
  /** Under relay sowing, it tries to end its turn once it has earned this many extra turns. */
  readonly longestChain: number;
}

/** `npm run bench -- ladder` shows whether each rung still beats the one below by a fair step. */
// prettier-ignore
const OPPONENTS: Readonly<Record<Rung, Opponent>> = {
  'rung-1': { longestChain: 1, style: learner({ countsTo: 0, extraTurns: 0, captures: 0, threats: 0 }) },
  'rung-2': { longestChain: 1, style: learner({ countsTo: 4, extraTurns: 0.6, captures: 0, threats: 0 }) },
  'rung-3': { longestChain: 2, style: learner({ countsTo: 13, extraTurns: 0.7, captures: 1, threats: 0 }) },
  'rung-4': { longestChain: 2, style: learner({ countsTo: 13, extraTurns: 0.95, captures: 1, threats: 0.9 }) },
  'rung-5': { longestChain: 3, style: planner({ turns: 2, share: 0.025, blur: 4, taste: hoarding }) },
  'rung-6': { longestChain: 4, style: planner({ turns: 3, share: 0.05, blur: 2, taste: threatening }) },
  'rung-7': { longestChain: 6, style: planner({ turns: 5, share: 0.1, blur: 1.5 }) },
  'rung-8': { longestChain: Infinity, style: master },
};

/** A glance misjudges first turns, so every opponent weighs the pie rule with at least this share of the nodes. */
const PIE_SHARE = 0.4;

/** The top rung's share of the nodes for one answer. It leaves time to spare on a slow machine. */
const MASTER_SHARE = 0.5;

/** The extra turns that the mover has earned in a row. */
function chainLength(steps: readonly Step[]): number {
  let length = 0;
  while (steps.at(-1 - length)?.move?.summary.extraTurn) length++;
  return length;
}

function movesToConsider(position: Position, rules: Rules, isTired: boolean): Move[] {
  const moves = legalMoves(position, rules);
  const closing = moves.filter(({ summary }) => !summary.extraTurn);
  return rules.sowing === 'relay' && isTired && closing.length > 0 ? closing : moves;
}

/** A relay takes longer the more stones there are, so fewer boards fit in the same time. */
const slownessOf = ({ board }: Position, { sowing }: Rules): number =>
  sowing === 'relay' ? 1 + stonesInPits(board) / 48 : 1;

const rungOf = (opponent: Level | Rung): Rung =>
  typeof opponent === 'number' ? [...RUNG_OF_LEVEL.values()][opponent - 1] : opponent;

const pitSown = ({ summary }: Move): Pit => pitOf(summary.from);

/** What the computer does next, as whoever is due to move. Throws if the game is over or has an illegal action. */
export function chooseAction(game: Game, opponent: Level | Rung, options: ChoiceOptions): Action {
  const { rules } = game;
  const { position, steps, canSwap, illegal } = replay(game);
  if (illegal) throw new RangeError(`game.actions[${illegal.index}] is illegal`);
  const side = position.turn;
  if (side === 'end' || isOver(position, rules)) throw new RangeError('game is over');

  const { style, longestChain } = OPPONENTS[rungOf(opponent)];
  const nodes = (options.nodes ?? THINKING_NODES) / slownessOf(position, rules);
  const random = seededRandom(options.seed, steps.length);
  const allowed = style === master ? nodes * MASTER_SHARE : nodes;
  const pieBudget = { nodes: style === master && !canSwap ? allowed : nodes * PIE_SHARE };
  if (canSwap && shouldSwap(position, rules, pieBudget)) return { kind: 'swap' };

  const chain = chainLength(steps);
  const moves = movesToConsider(position, rules, chain >= longestChain);
  const sow = (pit: Pit): Action => ({ kind: 'sow', side, pit });
  if (moves.length === 1) return sow(pitSown(moves[0]));

  const opensPie = rules.pie && isStartingBoard(game.start) && chain === steps.length;
  if (opensPie) return sow(pick(fairestOpenings(position, moves.map(pitSown), rules, pieBudget), random).pits[0]);
  return sow(pitSown(style(moves, { rules, random, nodes: canSwap ? allowed - pieBudget.nodes : allowed })));
}
