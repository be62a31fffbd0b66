import { SWITCHES, play, presets, rowOf, startingPosition } from '../../engine';
import type { Board, Pit, Rules, Switch } from '../../engine';
import { marksOf } from '../../tutor';
import type { Scene } from '../board/BoardView';

/** The order in which the switches come up in a game. */
const IN_A_GAME: readonly Switch[] = ['stones', 'sowing', 'capture', 'end', 'leftovers', 'pie'];

/** The order of the questions. A switch with no place of its own comes last. */
export const ASKED: readonly Switch[] = [...new Set([...IN_A_GAME, ...SWITCHES])];

/** A move of A's, under rules that leave the board as it stands when the question comes up. */
function after(board: Board, pit: Pit, changes?: Partial<Rules>): Scene {
  const move = play({ board, turn: 'a' }, pit, { ...presets.standard, ...changes });
  return { position: move.position, marks: marksOf(move) };
}

const LAST_STONES = [0, 0, 0, 0, 0, 2, 21, 0, 3, 0, 0, 0, 4, 18];

export function pictureFor(name: Switch, { stones }: Rules): Scene {
  switch (name) {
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
    default:
      return { position: startingPosition(stones) };
  }
}
