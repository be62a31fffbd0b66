import { CELLS, otherSide, storeOf } from '../engine/core';
import type { Cell, Move } from '../engine/core';

export type Misconception =
  'startedInSamePit' | 'skippedStartingPit' | 'skippedOwnStore' | 'fedTheirStore' | 'wentClockwise';

/** The mistaken way of sowing that would end in `guess`, if one does. */
export function diagnose({ summary }: Move, guess: Cell): Misconception | undefined {
  const { mover, from, sown, relays } = summary;
  if (relays > 0) return undefined;
  const [mine, theirs] = [storeOf(mover), storeOf(otherSide(mover))];

  const lastStone = (stones: number, step: 1 | -1, skipped: readonly Cell[]): Cell => {
    let cell = from;
    while (stones > 0) {
      cell = (cell + step + CELLS.length) % CELLS.length;
      if (!skipped.includes(cell)) stones--;
    }
    return cell;
  };

  // Two mistakes end one short, and two end one too far. Of each pair, the one that needs a lap goes first.
  const endings: [Misconception, Cell][] = [
    ['fedTheirStore', lastStone(sown, 1, [])],
    ['skippedStartingPit', lastStone(sown, 1, [theirs, from])],
    ['skippedOwnStore', lastStone(sown, 1, [mine, theirs])],
    ['startedInSamePit', lastStone(sown - 1, 1, [theirs])],
    ['wentClockwise', lastStone(sown, -1, [theirs])],
  ];
  return endings.find(([, cell]) => cell === guess && cell !== summary.last)?.[0];
}
