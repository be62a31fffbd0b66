// The move that shows each rule, under any rules and with their number of stones.
import { CELLS, SIDES, cellOf, facing, isStore, play, startingPosition, storeOf, totalStones } from '../engine/core';
import type { Cell, Move, Pit, Position, Rules } from '../engine/core';
import type { Exercise, Goal } from '../tutor';
import { CAPTURE_PUZZLE, HOW_TO_CAPTURE, authoredPosition } from './positions';
import type { HouseRules } from './guide';

/** A board of 48 stones, and the pit that A plays on it. */
export type Source = readonly [string, Pit];

const STORES = SIDES.map(storeOf);

/** Adds stones to both stores alike, or takes them from the stores and then from the fullest pits that are not `kept`. */
export function withStonesOf({ stones }: Rules, position: Position, kept: readonly Cell[]): Position {
  const board = [...position.board];
  const spare = (): number => totalStones(startingPosition(stones).board) - totalStones(board);
  while (spare() > 0) board[STORES[spare() % 2]]++;
  while (spare() < 0) {
    const stores = STORES.filter((cell) => board[cell] > 0);
    const pits = CELLS.filter((cell) => board[cell] > 0 && !kept.includes(cell)).sort((x, y) => board[y] - board[x]);
    const from = stores.at(spare() % 2) ?? pits.at(0);
    if (from === undefined) break;
    board[from]--;
  }
  return { ...position, board };
}

/** Plays a move that does not pass B's store. The pits that decide it keep their stones, however few the rules have. */
export function moveFrom([text, pit]: Source, rules: Rules): Move {
  const position = authoredPosition(text);
  const from = cellOf('a', pit);
  const last = from + position.board[from];
  return play(withStonesOf(rules, position, isStore(last) ? [from] : [from, last, facing(last)]), pit, rules);
}

/** Each setting has the capture that sets it apart. */
const CAPTURES: Partial<Record<Rules['capture'], Source>> = {
  empty: ['4.3.1.2.0.5.8-3.0.4.2.3.4.9-a', 2],
  'either-side': ['4.3.1.2.3.2.8-0.3.4.2.3.4.9-a', 5],
};

/** Only the stores give or take stones, and A stays far enough ahead to win whoever gets the leftovers. */
const lastMove = ([text, pit]: Source, rules: Rules): Move =>
  play(withStonesOf(rules, authoredPosition(text), CELLS), pit, rules);

/** A sows its last `stones`, from A6. */
export const goingOut = (rules: Rules, stones: 1 | 2): Move =>
  lastMove([`0.0.0.0.0.${stones}.${25 - stones}-2.0.2.0.1.0.18-a`, 6], rules);

const examples = {
  sow: (rules: Rules): Move =>
    moveFrom(
      rules.sowing === 'relay' ? ['4.4.2.4.3.4.4-4.0.4.4.4.4.3-a', 3] : ['4.4.4.4.6.4.0-4.4.4.2.4.4.0-a', 5],
      rules,
    ),
  'extra-turn': (rules: Rules): Move =>
    rules.stones <= 6
      ? play(startingPosition(rules.stones), (7 - rules.stones) as Pit, rules)
      : moveFrom(['4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', 3], rules),
  capture: (rules: Rules): Move => moveFrom(CAPTURES[rules.capture] ?? [HOW_TO_CAPTURE, 2], rules),
  // Where play goes on past an empty row, it ends once that row's player is due to move.
  end: (rules: Rules): Move =>
    rules.end === 'no-move' ? lastMove(['1.0.2.0.1.0.26-0.0.0.0.0.0.18-a', 1], rules) : goingOut(rules, 1),
  puzzle: (rules: Rules): Move => moveFrom([CAPTURE_PUZZLE, 1], rules),
};

export type MoveExample = keyof typeof examples;
export type ExampleId = MoveExample | 'setup';

export const exampleMove = (id: MoveExample, rules: Rules): Move => examples[id](rules);

function goalOf(id: MoveExample, { summary }: Move, { rules, isMirrored }: HouseRules): Goal {
  const pit = (summary.from + 1) as Pit;
  switch (id) {
    case 'sow':
      // Sowing by hand knows only one handful, and its hints say "right".
      return { kind: rules.sowing === 'relay' || isMirrored ? 'landing' : 'sow', pit };
    case 'extra-turn':
      return summary.extraTurn ? { kind: 'extraTurn', taught: pit } : { kind: 'nextTurn', pit };
    case 'end':
      return { kind: 'winner', pit };
    default:
      return summary.captured > 0 ? { kind: 'capture', taught: pit } : { kind: 'outcome', pit };
  }
}

const EXERCISE_IDS: Record<ExampleId, string> = {
  setup: 'starting-board',
  sow: 'try-sowing',
  'extra-turn': 'opening-move',
  capture: 'how-to-capture',
  puzzle: 'capture-puzzle',
  end: 'try-ending',
};

/** An example, for the reader to try. */
export function exampleExercise(id: ExampleId, house: HouseRules): Exercise {
  const named = { id: EXERCISE_IDS[id], rules: house.rules };
  if (id === 'setup') return { ...named, position: startingPosition(house.rules.stones), goal: { kind: 'fill' } };
  const move = exampleMove(id, house.rules);
  return { ...named, position: move.before, goal: goalOf(id, move, house) };
}
