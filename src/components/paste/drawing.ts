import { labelOf, rowOf, storeOf } from '../../engine/board';
import type { Cell } from '../../engine/board';
import type { Position } from '../../engine/position';

const WIDTH = 4;

/** A board as text. Its labels let it be read back even where a chat has squeezed out the spaces. */
export function drawBoard({ board }: Position, isMirrored = false): string {
  const line = (cells: readonly (string | number)[]): string =>
    (isMirrored ? [...cells].reverse() : cells)
      .map((cell) => String(cell).padStart(WIDTH))
      .join('')
      .trimEnd();
  const along = (row: readonly Cell[], write: (cell: Cell) => string | number): string =>
    line(['', ...row.map(write), '']);
  const [far, near] = [rowOf('b').reverse(), rowOf('a')];
  return [
    along(far, labelOf),
    along(far, (cell) => board[cell]),
    line([`[${board[storeOf('b')]}]`, ...near.map(() => ''), `[${board[storeOf('a')]}]`]),
    along(near, (cell) => board[cell]),
    along(near, labelOf),
  ].join('\n');
}
