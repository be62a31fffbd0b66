import { parsePosition } from '../engine/core';
import type { Position } from '../engine/core';

/** Reads a position that an author wrote. A mistake fails the build. */
export function authoredPosition(text: string): Position {
  const parsed = parsePosition(text);
  if (parsed.ok) return parsed.value;
  throw new Error(`"${text}" is not a position (${parsed.error.code}). Write it like 4.4.4.4.4.4.0-4.4.4.4.4.4.0-a.`);
}

// Boards that the lessons, the guide and the questions share.
export const HOW_TO_CAPTURE = '4.3.1.2.0.5.6-3.5.4.2.3.4.6-a';
export const CAPTURE_PUZZLE = '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a';
