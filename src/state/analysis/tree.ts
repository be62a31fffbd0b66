// A tree of moves, kept as its lines from the start to each leaf. The first is the main line.
import { formatMoves, pitOf } from '../../engine/core';
import type { Action, Move } from '../../engine/core';

export type Line = readonly Action[];

/** Past this many, the oldest variation is let go. */
const MOST_LINES = 60;

export const actionsOf = (moves: readonly Move[]): Line =>
  moves.map(({ summary }) => ({ kind: 'sow', side: summary.mover, pit: pitOf(summary.from) }));

/** How many moves two lines share from the start. */
export function sharedBy(one: Line, other: Line): number {
  const fork = one.findIndex((action, at) => at >= other.length || formatMoves([action]) !== formatMoves([other[at]]));
  return fork < 0 ? one.length : fork;
}

export const startsWith = (line: Line, start: Line): boolean => sharedBy(start, line) === start.length;

export const isSameLine = (one: Line, other: Line): boolean => one.length === other.length && startsWith(one, other);

/** With another main line. The old one stays as a variation, unless it is part of the new. */
export const withMain = (lines: readonly Line[], main: Line): Line[] => [
  main,
  ...lines.filter((line) => !startsWith(main, line)),
];

/** With one more line. One that goes on from the main line's end lengthens that, unless it `isClosed`. */
export function withLine(lines: readonly Line[], added: Line, isClosed = false): readonly Line[] {
  const [main, ...variations] = lines;
  if (!isClosed && added.length > main.length && startsWith(added, main)) return withMain(lines, added);
  if (lines.some((line) => startsWith(line, added))) return lines;
  return [main, ...[...variations.filter((line) => !startsWith(added, line)), added].slice(1 - MOST_LINES)];
}

/** Without the last moves of one line. */
export function shortened(lines: readonly Line[], line: Line, length: number): readonly Line[] {
  const [main, ...variations] = lines;
  if (isSameLine(main, line)) return [line.slice(0, length), ...variations];
  const others = [main, ...variations.filter((other) => !isSameLine(other, line))];
  return withLine(others, line.slice(0, length), true);
}
