// How long the reader of pasted text takes over the longest text that it accepts, in the shapes that cost it most.
import { limits, newGame, presets } from '../../src/engine/core';
import { guessBoard } from '../../src/components/paste/lines';
import { readPasted } from '../../src/components/paste/readPasted';

const LIMIT_MS = 100;
const BOARD = '| 6 | 1 | 5 | 2 | 3 | 4 |\n5 |   | 7\n| 2 | 3 | 0 | 1 | 4 | 5 |\n';

/** What is repeated, and what follows it. */
const TEXTS: Record<string, readonly [string, string?]> = {
  'a chat, then a board': ['[26/12/2026, 11:30] Red: who is winning?\n', BOARD],
  'many boards': [BOARD],
  'bare numbers': ['3 6 2 1 4 5 '],
  'one number': ['4'],
  'a number to a line': ['4\n'],
  moves: ['A3! A6 B2? {a comment} '],
  letters: ['CFBE'],
  'move headings': ['4 4 4 4 4 4 0 4 4 4 4 4 4 0 moves: a3\n'],
  'open brackets': ['([{'],
  borders: ['|-+'],
  spaces: [' ', BOARD],
  tabs: ['\t', BOARD],
  links: ['https://example.org/?position=4.4 '],
};

const game = newGame(presets.standard);
console.log(
  `Reading ${limits.characters} characters, slowest of 5, the cold first one included (limit ${LIMIT_MS} ms)`,
);
for (const [name, [filler, ending = '']] of Object.entries(TEXTS)) {
  const text = ''.padEnd(limits.characters - ending.length, filler) + ending;
  const times = Array.from({ length: 5 }, () => {
    const start = performance.now();
    const pasted = readPasted(text, game);
    if (pasted.kind === 'board') guessBoard(pasted.lines);
    return performance.now() - start;
  });
  const slowest = Math.max(...times);
  console.log(`${name.padEnd(22)} ${slowest.toFixed(1)} ms${slowest > LIMIT_MS ? '  MISSED' : ''}`);
  if (slowest > LIMIT_MS) process.exitCode = 1;
}
