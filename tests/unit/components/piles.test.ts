import { expect, test } from 'vitest';
import { STORE_HEIGHT, pitPile, storePile } from '../../../src/components/board/piles';
import { limits } from '../../../src/engine';

const counts = Array.from({ length: limits.stones + 1 }, (_, count) => count);

test.each([
  ['pit', (count) => pitPile(count, 1), 0],
  ['store', storePile, STORE_HEIGHT / 2 - 50],
])('every stone in a %s is drawn, inside it and clear of the others', (_, pileOf, halfLength) => {
  const faulty = counts.filter((count) => {
    const { radius, spots } = pileOf(count);
    const isInside = ([x, y]) => Math.hypot(x, Math.max(Math.abs(y) - halfLength, 0)) + radius <= 50;
    const isClear = ([x, y], index) =>
      spots.slice(index + 1).every(([u, v]) => Math.hypot(x - u, y - v) >= radius * 1.98);
    return spots.length !== count || !spots.every(isInside) || !spots.every(isClear);
  });
  expect(faulty).toEqual([]);
});

test('stones stay big enough to count with 30 in a pit and 72 in a store', () => {
  expect(pitPile(30, 0).radius).toBeGreaterThan(6);
  expect(storePile(72).radius).toBeGreaterThan(6);
});
