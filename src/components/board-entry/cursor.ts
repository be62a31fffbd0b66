// Copying a board: which hollow the next count goes into, from the pad or from a keyboard.
import { CELLS } from '../../engine/core';
import type { Cell } from '../../engine/core';

export interface Cursor {
  /** None, once B's store has been filled. */
  readonly cell?: Cell;
  /** What has been entered there so far, if more may follow. */
  readonly begun?: number;
}

export type Entry =
  /** On the pad a digit ends a count, so that most hollows take one tap. */
  | { readonly kind: 'padDigit'; readonly digit: number }
  | { readonly kind: 'ten' }
  /** On a keyboard another digit may follow. */
  | { readonly kind: 'digit'; readonly digit: number }
  | { readonly kind: 'separator' | 'next' | 'erase' };

export function entryOfKey(key: string): Entry | undefined {
  if (/^\d$/.test(key)) return { kind: 'digit', digit: Number(key) };
  if (/^[ ,.;/|-]$/.test(key)) return { kind: 'separator' };
  if (key === 'Enter') return { kind: 'next' };
  return key === 'Backspace' || key === 'Delete' ? { kind: 'erase' } : undefined;
}

/** Where the cursor goes, and the count for the hollow that it was on, if that changes. */
export function enter(cursor: Cursor, entry: Entry): { cursor: Cursor; count?: number } {
  const { cell, begun = 0 } = cursor;
  if (cell === undefined) return { cursor };
  const onward: Cursor = { cell: CELLS.at(cell + 1) };
  const stay = (count: number): { cursor: Cursor; count: number } => ({ cursor: { cell, begun: count }, count });
  switch (entry.kind) {
    case 'padDigit':
      return { cursor: onward, count: Math.floor(begun / 10) * 10 + entry.digit };
    case 'ten':
      return stay(begun + 10);
    case 'digit':
      // No count has four digits.
      return begun > 99 ? { cursor } : stay(begun * 10 + entry.digit);
    case 'erase':
      return {
        cursor: { cell, begun: Math.floor(begun / 10) || undefined },
        count: Math.floor(begun / 10),
      };
    case 'separator':
      // A comma and a space between two counts move on once.
      return { cursor: cursor.begun === undefined ? cursor : onward };
    case 'next':
      return { cursor: onward };
  }
}
