import { expect, test } from 'vitest';
import { SHAPES, pileOf } from '../../../src/components/board/piles';
import { limits } from '../../../src/engine';

const counts = Array.from({ length: limits.stones + 1 }, (_, count) => count);

test.each(Object.keys(SHAPES))('every stone in a %s is drawn, inside it and clear of the others', (shape) => {
  const straight = SHAPES[shape].length / 2 - 50;
  const faulty = counts.filter((count) => {
    const { radius, spots } = pileOf(shape, count);
    const isInside = ([x, y]) => Math.hypot(x, Math.max(Math.abs(y) - straight, 0)) + radius <= 50;
    const isClear = ([x, y], index) => spots.slice(index + 1).every(([u, v]) => Math.hypot(x - u, y - v) >= radius * 2);
    return spots.length !== count || !spots.every(isInside) || !spots.every(isClear);
  });
  expect(faulty).toEqual([]);
});

test.each(Object.keys(SHAPES))('a stone in a %s stays where it fell, until they all shrink', (shape) => {
  const moved = counts.slice(1).filter((count) => {
    const [before, after] = [pileOf(shape, count - 1), pileOf(shape, count)];
    return before.radius === after.radius && String(before.spots) !== String(after.spots.slice(0, -1));
  });
  expect(moved).toEqual([]);
  expect(pileOf(shape, 6).radius).toBe(SHAPES[shape].radius);
});

test('stones stay big enough to count with 30 in a pit and 72 in a store', () => {
  expect(pileOf('pit', 30).radius).toBeGreaterThan(8);
  expect(pileOf('store', 72).radius).toBeGreaterThan(8);
});
