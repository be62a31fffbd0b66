import { play, presets, rowOf, startingPosition } from '../../engine';
import type { Board, Pit, Rules, Switch } from '../../engine';
import { marksOf } from '../../tutor';
import type { Scene } from '../board/BoardView';

/** The order of the questions, which is the order in which they come up in a game. */
export const ASKED: readonly Switch[] = ['stones', 'sowing', 'capture', 'end', 'leftovers', 'pie'];

/** A move of A's, under rules that leave the board as it stands when the question comes up. */
function after(board: Board, pit: Pit, changes?: Partial<Rules>): Scene {
  const move = play({ board, turn: 'a' }, pit, { ...presets.standard, ...changes });
  return { position: move.position, marks: marksOf(move) };
}

const LAST_STONES = [0, 0, 0, 0, 0, 2, 21, 0, 3, 0, 0, 0, 4, 18];

export function pictureFor(name: Switch, { stones }: Rules): Scene {
  switch (name) {
    case 'stones':
      return { position: startingPosition(stones) };
    case 'sowing':
      return after([2, 1, 2, 4, 0, 3, 9, 3, 4, 2, 5, 1, 3, 9], 1);
    case 'capture':
      return after([2, 3, 0, 1, 4, 5, 9, 4, 3, 2, 0, 4, 3, 8], 1);
    case 'end':
      return { ...after(LAST_STONES, 6, { end: 'no-move' }), marks: { watch: rowOf('a') } };
    case 'leftovers':
      return { ...after(LAST_STONES, 6, { leftovers: 'uncounted' }), marks: { watch: rowOf('b') } };
    case 'pie':
      return after(startingPosition(stones).board, 5);
  }
}
