import { CELLS, cellOf, facing, isStore, labelOf, storeOf, totalStones } from '../../engine/core';
import type { Cell, Pit } from '../../engine/core';
import { afterMoves, firstAttempt, readerOf } from '../drill';
import type { Drill, Hint } from '../drill';
import type { Exercise } from '../exercise';
import type { Note } from '../notes';
import type { Marks } from '../marks';

/** The reader starts from a bare board and builds the exercise's position, a pit to a tap. */
export function fillDrill({ position, rules }: Exercise): Drill {
  const unfilled = (board: readonly number[]): Cell[] => CELLS.filter((cell) => board[cell] < position.board[cell]);
  return {
    start: firstAttempt({ ...position, board: CELLS.map(() => 0) }, { code: 'tapEachPit' }),
    taps: 'any',
    choices: [],
    answer(attempt, answer) {
      if (!('cell' in answer)) return { code: 'tapEachPit' };
      const { cell } = answer;
      const count = attempt.position.board[cell];
      if (isStore(cell)) return afterMoves(attempt, [], 'missed', { code: 'notQuite' }, { code: 'storesStartEmpty' });
      if (count > 0) return { code: 'alreadyFull', pit: labelOf(cell), count };

      const board = attempt.position.board.map((stones, at) => (at === cell ? position.board[at] : stones));
      const next = { ...attempt, position: { ...position, board } };
      const left = unfilled(board).length;
      return left > 0
        ? afterMoves(next, [], 'open', undefined, { code: 'pitsToFill', count: left })
        : afterMoves(
            next,
            [],
            'solved',
            { code: 'right' },
            { code: 'filled', each: rules.stones, total: totalStones(board) },
          );
    },
    solution: () => unfilled(CELLS.map(() => 0)).map((cell) => ({ cell })),
    hints({ position: { board } }) {
      const watch = unfilled(board);
      return [
        { note: { code: 'hintFill' } },
        { note: { code: 'hintPitsLeft', count: watch.length }, marks: { watch } },
      ];
    },
  };
}

function findDrill(
  { position }: Exercise,
  target: Cell,
  describe: (cell: Cell) => Note,
  hints: Hint[],
  from?: Cell,
): Drill {
  const found: Marks = from === undefined ? {} : { target, watch: [from], label: 'facing' };
  return {
    start: { ...firstAttempt(position, { code: 'tapHollow' }), marks: { from } },
    taps: 'any',
    choices: [],
    answer(attempt, answer) {
      if (!('cell' in answer)) return { code: 'tapHollow' };
      const { cell } = answer;
      if (cell === from) return { code: 'hintFacing' };
      return cell === target
        ? { ...afterMoves(attempt, [], 'solved', { code: 'right' }, describe(cell)), marks: found }
        : {
            ...afterMoves(attempt, [], 'missed', { code: 'notQuite' }, describe(cell)),
            marks: { from },
          };
    },
    solution: () => [{ cell: target }],
    hints: () => hints.map((hint) => ({ marks: { from }, ...hint })),
  };
}

export function ownStoreDrill(exercise: Exercise): Drill {
  const store = storeOf(readerOf(exercise.position));
  const describe = (cell: Cell): Note =>
    isStore(cell) ? { code: cell === store ? 'isYourStore' : 'isTheirStore' } : { code: 'isPit', pit: labelOf(cell) };
  return findDrill(exercise, store, describe, [
    { note: { code: 'hintStoreShape' } },
    { note: { code: 'hintStoreSide' } },
  ]);
}

export function facingPitDrill(exercise: Exercise, pit: Pit): Drill {
  const from = cellOf(readerOf(exercise.position), pit);
  const describe = (cell: Cell): Note =>
    isStore(cell)
      ? { code: 'storeFacesNothing' }
      : { code: 'faces', pit: labelOf(cell), facing: labelOf(facing(cell)) };
  const hints: Hint[] = [
    { note: { code: 'hintFacing' } },
    { note: { code: 'hintFacingRing' }, marks: { watch: [facing(from)] } },
  ];
  return findDrill(exercise, facing(from), describe, hints, from);
}
