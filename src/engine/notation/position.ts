import { CELLS, totalStones } from '../board';
import type { Position } from '../position';
import { accept, excerpt, limits, readTidied, refuse } from './text';
import type { Parsed } from './text';

// A literal, because work done on import would tie this module to every board in the bundle.
const PER_SIDE = 7;
const TURNS = ['a', 'b', 'end'] as const;

export function parsePosition(text: string): Parsed<Position> {
  return readTidied(text, (tidied) => {
    if (tidied === '') return refuse({ code: 'no-position' });
    const [, body = tidied, word = 'a'] = /^(.*\d)[\s.,;:/|-]*([a-z]+)$/s.exec(tidied) ?? [];
    const sides = readSides(body);
    if (!sides.ok) return sides;

    const board = sides.value.flat();
    if (board.length !== CELLS.length) return refuse({ code: 'wrong-count', count: board.length });
    // Fourteen counts in one run, or one to a line, can only be read one way.
    const isEven = [CELLS.length, PER_SIDE, 1].some((size) => sides.value.every((side) => side.length === size));
    if (!isEven) return refuse({ code: 'uneven-sides' });
    if (totalStones(board) > limits.stones) return refuse({ code: 'too-many-stones', limit: limits.stones });

    const turn = TURNS.find((name) => name === word);
    return turn ? accept({ board, turn }) : refuse({ code: 'unknown-turn', text: excerpt(word) });
  });
}

/** What one hollow holds, as typed in a field of its own. A blank field is an empty hollow. */
export function parseCount(text: string): Parsed<number> {
  return readTidied(text, (word) => {
    if (/^\d*$/.test(word)) return accept(Number(word));
    if (/^- ?\d/.test(word)) return refuse({ code: 'negative', text: excerpt(word) });
    return refuse({ code: /^\d*[.,/⁄]\d+$/.test(word) ? 'fraction' : 'not-a-count', text: excerpt(word) });
  });
}

/** The counts, grouped as the hyphens, slashes and new lines group them. */
function readSides(body: string): Parsed<number[][]> {
  const negative = findNegative(body);
  if (negative) return refuse({ code: 'negative', text: excerpt(negative) });

  const sides: number[][] = [];
  for (const side of body.split(/[-/|\r\n]/)) {
    const words = side
      .replace(/\s+/g, ' ')
      .replace(/ ?\. ?/g, '.')
      .split(/[ ,;:]/)
      .filter(Boolean);
    const fraction = words.length > 1 && words.find((word) => /^\d*\.\d+$/.test(word));
    if (fraction) return refuse({ code: 'fraction', text: excerpt(fraction) });

    const counts = words.flatMap((word) => word.split('.')).filter(Boolean);
    const stray = counts.find((count) => !/^\d+$/.test(count));
    if (stray) return refuse({ code: 'not-a-count', text: excerpt(stray) });
    if (counts.length > 0) sides.push(counts.map(Number));
  }
  return accept(sides);
}

/** A hyphen that leans on the next count is a minus sign, unless it is the only mark between the two sides. */
function findNegative(body: string): string | undefined {
  return [...body.matchAll(/(\D*)(\d+|$)/g)].flatMap(([, gap, count], index) => {
    if (!count || !gap.endsWith('-')) return [];
    const isMinus = index === PER_SIDE ? /[-/|\r\n]/.test(gap.slice(0, -1)) : index === 0 || gap !== '-';
    return isMinus ? [`-${count}`] : [];
  })[0];
}
