import { CELLS, formatPosition, parseCount, parsePosition } from '../../engine';
import type { Cell, Position, Side } from '../../engine';
import type { Problem } from './state';

/** The board in the count fields, or the field to fix. */
export function readCounts(counts: readonly string[], turn: Side): Position | Problem {
  const board: number[] = [];
  for (const cell of CELLS) {
    const count = parseCount(counts[cell]);
    if (!count.ok) return { source: 'counts', error: count.error, cell };
    // A count of many digits would be written with an exponent, and is too many stones anyway.
    board.push(Math.min(count.value, Number.MAX_SAFE_INTEGER));
  }
  const position = parsePosition(formatPosition({ board, turn }));
  if (position.ok) return position.value;
  return { source: 'counts', error: position.error, cell: board.indexOf(Math.max(...board)) };
}

/** Whether text is for more than one field. "4.5" and "4,5" are fractions, not lists. */
export const isList = (text: string): boolean => (text.match(/\d+/g)?.length ?? 0) > 2 || /\d[,;]?\s+\d/.test(text);

/** What goes in the fields from `cell` on. Nothing, if the text must be read as a whole board. */
export function spreadFrom(cell: Cell, text: string): string[] | undefined {
  if (!isList(text)) return [text];
  const list = text.trim();
  const words = list.split(/^[\d.]+$/.test(list) ? /[.]/ : /[\s,;/|]+/).filter(Boolean);
  // Twelve counts are likely a board without its stores, and spreading them would put B1 in A's store.
  const isBoard = /\p{L}/u.test(list) || [CELLS.length - 2, CELLS.length].includes(text.match(/\d+/g)?.length ?? 0);
  return isBoard || cell + words.length > CELLS.length ? undefined : words;
}
