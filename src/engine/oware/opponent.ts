import type { Pit } from '../board';
import { marginOf } from '../position';
import type { Position } from '../position';
import { seededRandom } from '../random';
import { legalPits, play, replay } from './move';

export const OWARE_LEVELS = ['easy', 'medium', 'hard'] as const;
export type OwareLevel = (typeof OWARE_LEVELS)[number];

/** How many moves each looks ahead, and by how many stones it may misjudge one. */
const SIGHT = { easy: { depth: 1, blur: 8 }, medium: { depth: 2, blur: 1 }, hard: { depth: 7, blur: 0.5 } };

/** More than any lead, so that a win is taken when it is seen. */
const WIN = 100;

/** For the player who has just moved. */
function valueOf(position: Position, depth: number, floor: number, ceiling: number, side: 'a' | 'b'): number {
  const margin = marginOf(position.board, side);
  if (position.turn === 'end') return Math.sign(margin) * (WIN + depth);
  if (depth === 0) return margin;
  let worst = ceiling;
  for (const pit of legalPits(position)) {
    worst = Math.min(worst, -valueOf(play(position, pit).position, depth - 1, -worst, -floor, position.turn));
    if (worst <= floor) break;
  }
  return worst;
}

/** The pit to sow after `pits` have been played from `start`. The same seed gives the same game. */
export function choosePit(start: Position, pits: readonly Pit[], level: OwareLevel, seed: number): Pit {
  const earlier = [start, ...replay(start, pits).map(({ position }) => position)];
  const position = earlier[earlier.length - 1];
  const { depth, blur } = SIGHT[level];
  const random = seededRandom(seed, pits.length);
  const valued = legalPits(position).map((pit) => {
    const { position: after, summary } = play(position, pit, earlier);
    return { pit, value: valueOf(after, depth - 1, -Infinity, Infinity, summary.mover) + random() * blur };
  });
  if (valued.length === 0) throw new RangeError('game is over');
  return valued.reduce((best, each) => (each.value > best.value ? each : best)).pit;
}
