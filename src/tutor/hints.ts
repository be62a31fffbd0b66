import { facing, labelOf } from '../engine/core';
import type { Move } from '../engine/core';
import type { Hint } from './drill';
import { dropsOf } from './marks';

/** Numbers a move's first `stones` drops on the board, from its first handful. */
export function countingHint(move: Move, stones = move.summary.sown): Hint {
  const { from, sown } = move.summary;
  const route = dropsOf(move).slice(0, stones);
  return { note: { code: 'hintCountFrom', pit: labelOf(from), count: sown }, marks: { from, route, isCounted: true } };
}

/** Points at the two pits of a capture, without giving away where it starts. */
export function captureHint({ summary: { last } }: Move, code: 'hintTarget' | 'hintThreat'): Hint {
  return {
    note: { code, pit: labelOf(last), facing: labelOf(facing(last)) },
    marks: { target: last, watch: [facing(last)], label: code === 'hintTarget' ? 'landHere' : 'atRisk' },
  };
}
