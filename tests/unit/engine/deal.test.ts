import { expect, test } from 'vitest';
import { switches, totalStones } from '../../../src/engine';
import { shuffledPosition } from '../../../src/engine/deal';
import { seededRandom } from '../../../src/engine/random';

test.each(switches.stones)('a shuffled start of %i a pit is uneven, and the same in both rows', (stones) => {
  const boards = Array.from({ length: 40 }, (_, seed) => shuffledPosition(stones, seededRandom(seed)).board);
  for (const board of boards) {
    expect(board.slice(0, 7)).toEqual(board.slice(7));
    expect([totalStones(board), board[6]]).toEqual([stones * 12, 0]);
    expect(new Set(board.slice(0, 6)).size).toBeGreaterThan(1);
  }
  expect(new Set(boards.map(String)).size).toBeGreaterThan(20);
});
