/** Numbers from 0 up to 1, in an order fixed by the seeds. */
export function seededRandom(...seeds: number[]): () => number {
  let state = seeds.reduce((mixed, seed) => scramble(mixed + seed), 1);
  return () => (scramble((state = (state + 0x9e3779b9) | 0)) >>> 0) / 2 ** 32;
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export const pick = <Item>(items: readonly Item[], random: () => number): Item =>
  items[Math.floor(random() * items.length)];

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((one, other) => one.order - other.order)
    .map(({ item }) => item);
}
