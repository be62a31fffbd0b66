import {
  CELLS,
  SIDES,
  USUAL_STONES,
  facing,
  isPitOf,
  legalPits,
  newGame,
  otherSide,
  presets,
  refusalAt,
  replay,
  rowOf,
  settledFor,
  storeOf,
  totalStones,
} from '../engine/core';
import type { Game, GameState, Move, Pit, Rules } from '../engine/core';
import { singleChanges } from '../tutor/referee';
import type { Change } from '../tutor/referee';
import { withStonesOf } from './examples';
import { CAPTURE_PUZZLE, authoredPosition } from './positions';

interface Question {
  /** The starting board if absent. */
  readonly position?: string;
  /** The pits that A plays. */
  readonly pits: readonly Pit[];
  /** The engine's answer, read from the last move. Rules that give another answer "say otherwise". */
  readonly finding: (move: Move, state: GameState, rules: Rules) => string | number | boolean | undefined;
}

const fedStores = ({ events, summary: { mover } }: Move): string => {
  const fed = (cell: number): boolean => events.some((event) => event.kind === 'drop' && event.cell === cell);
  if (fed(storeOf(otherSide(mover)))) return 'theirs';
  return fed(storeOf(mover)) ? 'own' : 'neither';
};

/** In the order of the page, where the disputes about one rule are together. Each key is a permanent anchor. */
const questions = {
  'empty-capture': {
    position: '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a',
    pits: [1],
    finding: ({ summary }) => summary.captured > 0,
  },
  'capturing-stone': {
    position: CAPTURE_PUZZLE,
    pits: [1],
    // Rules with no captures have no view on this.
    finding: ({ summary, position }) => summary.captured === 0 || position.board[summary.last] === 0,
  },
  'move-after-capture': { position: CAPTURE_PUZZLE, pits: [1], finding: ({ summary }) => summary.extraTurn },
  'capture-their-side': {
    position: '3.2.0.4.3.1.8-0.4.3.5.4.3.8-a',
    pits: [5],
    finding: ({ summary, position }) =>
      !isPitOf(summary.mover, summary.last) && position.board[facing(summary.last)] === 0,
  },
  'must-capture': {
    position: CAPTURE_PUZZLE,
    pits: [4],
    finding: ({ before }, _, rules) => legalPits(before, rules).length === 1,
  },
  'keep-sowing': {
    position: '2.1.2.4.0.3.9-3.4.2.5.1.3.9-a',
    pits: [1],
    finding: ({ summary }) => summary.relays > 0,
  },
  direction: { position: '2.3.1.2.0.9.6-3.2.4.1.3.4.8-a', pits: [6], finding: fedStores },
  'thirteen-stones': {
    position: '1.2.13.1.2.3.6-2.1.3.4.2.1.7-a',
    pits: [3],
    finding: ({ summary }) => summary.last === summary.from,
  },
  'extra-turn-limit': {
    position: '3.2.6.5.2.1.5-4.3.2.5.3.2.5-a',
    pits: [6, 5, 6],
    finding: (_, { steps }) => steps.some(({ move }) => !move?.summary.extraTurn),
  },
  leftovers: {
    position: '0.0.0.0.0.1.22-3.0.0.2.0.0.20-a',
    pits: [6],
    finding: ({ summary }) => summary.ending?.sweep?.to,
  },
  'game-over': {
    position: '0.0.0.0.0.2.23-0.1.0.0.0.3.19-a',
    pits: [6],
    finding: ({ position }) => position.turn === 'end',
  },
  'stop-at-half': {
    position: '1.2.0.2.3.1.24-2.1.3.0.1.2.6-a',
    pits: [5],
    finding: ({ position }) => settledFor(position.board),
  },
  setup: { pits: [1], finding: ({ before }) => totalStones(before.board) },
  'first-player': { pits: [3, 6], finding: (_, { canSwap }) => canSwap },
  'counting-and-undo': {
    position: '3.1.5.3.4.2.6-4.3.2.5.1.3.6-a',
    pits: [4],
    finding: ({ summary }) => summary.extraTurn,
  },
  'their-stones': {
    position: '3.1.5.3.4.2.6-4.3.2.5.1.3.6-a',
    pits: [5],
    finding: ({ before }, _, rules) => rowOf('b').some((cell) => !refusalAt(before, cell, rules)),
  },
  'store-is-safe': {
    position: CAPTURE_PUZZLE,
    pits: [1],
    finding: ({ before, position }, _, rules) =>
      SIDES.map(storeOf).every((cell) => refusalAt(before, cell, rules) && position.board[cell] >= before.board[cell]),
  },
  'whose-side': { pits: [3], finding: fedStores },
  'is-it-kalah': { position: '4.0.5.5.4.1.3-5.5.0.4.6.4.2-a', pits: [4], finding: fedStores },
} as const satisfies Record<string, Question>;

export type QuestionId = keyof typeof questions;
export const QUESTIONS = Object.keys(questions) as QuestionId[];

/** Manners, and which game this is, are not for a set of rules to agree or disagree with. */
export const isAboutRules = (id: QuestionId): boolean => id !== 'counting-and-undo' && id !== 'is-it-kalah';

/** By how much the first player wins with perfect play. A test holds it to the solver's book. */
export const FIRST_PLAYER_MARGIN = 8;

/** The question's moves. Only the one about setting up starts from the board of these rules. */
export function gameOf(id: QuestionId, rules: Rules = presets.standard): Game {
  const { position, pits }: Question = questions[id];
  const actions = pits.map((pit) => ({ kind: 'sow', side: 'a', pit }) as const);
  if (position === undefined) return { ...newGame(id === 'setup' ? rules : presets.standard), rules, actions };
  // With fewer than three stones a pit, there are too few to pose most questions.
  const start = withStonesOf(rules.stones < 3 ? presets.standard : rules, authoredPosition(position), CELLS);
  return { ...newGame(rules, start), actions };
}

/** The engine's answer on the question's own board. */
export function findingOf(id: QuestionId, rules: Rules = presets.standard): ReturnType<Question['finding']> {
  const { finding }: Question = questions[id];
  const state = replay(gameOf(id, rules));
  const move = state.steps.at(-1)?.move;
  if (!move) throw new Error(`The first move of the question "${id}" is illegal.`);
  return finding(move, state, rules);
}

/** The single switches under which the engine answers otherwise than it does under these rules. */
export const dissentOn = (id: QuestionId, rules: Rules = presets.standard): Change[] =>
  singleChanges(rules).filter(
    (change) =>
      (change.name !== 'stones' || (id === 'setup' && USUAL_STONES.includes(change.rules.stones))) &&
      findingOf(id, change.rules) !== findingOf(id, rules),
  );
