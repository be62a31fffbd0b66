// The way from "Where did the last stone land?" to a ruling. Each ruling is read from a move that the engine plays.
import { formatPosition, newGame, pitOf, stonesInRow } from '../engine/core';
import type { Game, Move, Rules } from '../engine/core';
import { singleChanges } from '../tutor/referee';
import type { Change } from '../tutor/referee';
import { leavesOwnStone } from '../tutor/turns';
import { moveFrom } from './examples';
import type { Source } from './examples';
import { CAPTURE_PUZZLE } from './positions';

/** Each key is a permanent value of the `dispute` parameter. */
const boards = {
  store: ['3.1.5.3.4.2.6-4.3.2.5.1.3.6-a', 4],
  'mine-facing-stones': [CAPTURE_PUZZLE, 1],
  'mine-facing-nothing': ['2.3.0.1.4.5.8-4.3.2.0.4.3.9-a', 1],
  stones: ['2.1.2.4.0.3.9-3.4.2.5.1.3.9-a', 1],
  'theirs-facing-stones': ['3.2.1.4.3.1.7-0.4.3.5.4.3.8-a', 5],
  'theirs-facing-nothing': ['3.2.1.4.0.3.8-4.0.3.5.4.3.8-a', 6],
  'out-other-next': ['0.0.0.0.0.2.20-0.1.2.0.1.3.19-a', 6],
  'out-self-next': ['0.0.0.0.0.1.21-2.0.2.0.1.2.19-a', 6],
} as const satisfies Record<string, Source>;

export type Case = keyof typeof boards;

/** The first pictures, which are values of `dispute` too, and the cases that one more tap tells apart. */
export const landings = {
  store: ['store'],
  mine: ['mine-facing-stones', 'mine-facing-nothing'],
  stones: ['stones'],
  theirs: ['theirs-facing-stones', 'theirs-facing-nothing'],
  out: ['out-other-next', 'out-self-next'],
} as const satisfies Record<string, readonly Case[]>;

export type Landing = keyof typeof landings;
export type Dispute = Landing | Case;
export const LANDINGS = Object.keys(landings) as Landing[];
export const DISPUTES = [...new Set([...LANDINGS, ...Object.keys(boards)])] as Dispute[];

/** Where play goes on past an empty row, B's stays empty until it is B's turn. */
const NOT_FED = ['1.0.2.0.3.1.20-0.0.0.0.0.0.21-a', 1] as const;

export const moveOfCase = (id: Case, rules: Rules): Move =>
  moveFrom(id === 'out-self-next' && rules.end === 'no-move' ? NOT_FED : boards[id], rules);

export function gameOfCase(id: Case, rules: Rules): Game {
  const { before, summary } = moveOfCase(id, rules);
  return { ...newGame(rules, before), actions: [{ kind: 'sow', side: 'a', pit: pitOf(summary.from) }] };
}

export type Ruling =
  | Move['summary']['landing']
  | 'again'
  | 'lone-capture'
  | 'only-theirs'
  | 'sow-on'
  | 'play-on'
  | `over-${Rules['leftovers']}`;

export function rulingOf({ summary, position }: Move): Ruling {
  const { ending, relays, extraTurn, captured, landing } = summary;
  if (ending?.sweep) return ending.sweep.to === ending.out ? 'over-emptier' : 'over-owner';
  if (ending) return 'over-uncounted';
  if (stonesInRow(position.board, 'a') === 0) return 'play-on';
  if (relays > 0) return 'sow-on';
  if (extraTurn) return 'again';
  if (leavesOwnStone(summary)) return 'only-theirs';
  return captured === 1 ? 'lone-capture' : landing;
}

export const rulingOn = (id: Case, rules: Rules): Ruling => rulingOf(moveOfCase(id, rules));

/** One case, unless these rules make a second question matter. */
export function casesOf(dispute: Dispute, rules: Rules): readonly Case[] {
  const cases: readonly Case[] = dispute in landings ? landings[dispute as Landing] : [dispute as Case];
  const isCapture = (id: Case): boolean => moveOfCase(id, rules).summary.captured > 0;
  const isOver = (id: Case): boolean => rulingOn(id, rules).startsWith('over');
  const matters = cases.some(isCapture) || new Set(cases.map(isOver)).size > 1;
  return matters ? cases : cases.slice(0, 1);
}

/** Every kind of place that a last stone can land in. */
export const landingCases = (rules: Rules): Case[] => [
  'store',
  ...landings.mine,
  'stones',
  ...casesOf('theirs', rules),
];

/** The single switches that change what happens on the board. */
export function dissentFrom(id: Case, rules: Rules): Change[] {
  const resultOf = (these: Rules): string => formatPosition(moveOfCase(id, these).position);
  const [result, ruling] = [resultOf(rules), rulingOn(id, rules)];
  return singleChanges(rules).filter(
    (change) => resultOf(change.rules) !== result && rulingOn(id, change.rules) !== ruling,
  );
}
