import type { Pit, Side } from '../board';
import type { Action } from '../game';
import { accept, excerpt, limits, readTidied, refuse } from './text';
import type { Parsed } from './text';

/** Reads the list only. Whether its moves are legal is for `replay` to say. */
export function parseMoves(text: string): Parsed<Action[]> {
  return readTidied(text, (tidied) => {
    const words = splitMoves(tidied);
    if (words.length > limits.moves) return refuse({ code: 'too-many-moves', limit: limits.moves });

    const stray = words.findIndex((word) => !/^([ab][1-6]|swap)$/.test(word));
    if (stray >= 0) return refuse({ code: 'unknown-move', text: excerpt(words[stray]), number: stray + 1 });
    return accept(words.map(toAction));
  });
}

/** One word for each move in tidied text, whether or not it is a move. */
export function splitMoves(tidied: string): string[] {
  return tidied
    .replace(/\b([ab]) +(?=\d)/g, '$1')
    .replace(/([ab][1-6]|swap)(?=[ab]\d|swap)/g, '$1 ')
    .replace(/(^|[\s,;])\d+[.: ]+(?=[ab]\d|swap)/g, ' ')
    .split(/->|[\s.,;:/|→-]/)
    .filter(Boolean);
}

function toAction(word: string): Action {
  return word === 'swap' ? { kind: 'swap' } : { kind: 'sow', side: word[0] as Side, pit: Number(word[1]) as Pit };
}
