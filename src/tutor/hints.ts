import { facing, labelOf } from '../engine';
import type { Move } from '../engine';
import type { Hint } from './drill';
import { routeOf } from './marks';

/** Numbers a move's route on the board: all of it, or only the first few stones. */
export function countingHint(move: Move, stones?: number): Hint {
  const { from, sown } = move.summary;
  const drops = move.events.flatMap((event) => (event.kind === 'drop' ? [event.cell] : []));
  const route = move.summary.relays > 0 ? drops.slice(0, sown) : routeOf(move).slice(0, stones);
  return { note: { code: 'hintCountFrom', pit: labelOf(from), count: sown }, marks: { from, route } };
}

/** Points at the two pits of a capture, without giving away where it starts. */
export function captureHint({ summary: { last } }: Move, code: 'hintTarget' | 'hintThreat'): Hint {
  return {
    note: { code, pit: labelOf(last), facing: labelOf(facing(last)) },
    marks: { target: last, watch: [facing(last)] },
  };
}
