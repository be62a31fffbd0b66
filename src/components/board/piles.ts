/** Where stones lie. The same count always gives the same pile, so the build and the browser draw alike. */
export interface Pile {
  readonly radius: number;
  readonly spots: readonly (readonly [x: number, y: number])[];
}

/** Both shapes are 100 wide, and centered on the origin. */
export const STORE_HEIGHT = 340;

const PIT_RADIUS = 44;
const PIT_STONE = 15;
const STORE_STONE = 16.5;

/** Rings of stones, so that none hides another. Stones shrink only when they must. */
export function pitPile(count: number, turn: number): Pile {
  const ringsAt = (radius: number, room: number): { distance: number; size: number }[] => {
    const distance = room - radius;
    if (distance < 0) return [];
    if (distance < radius * 1.1) return [{ distance: 0, size: 1 }];
    const size = Math.floor(Math.PI / Math.asin((radius * 1.04) / distance));
    return [...ringsAt(radius, room - radius * 2.05), { distance, size }];
  };

  let radius = PIT_STONE;
  while (ringsAt(radius, PIT_RADIUS).reduce((sum, { size }) => sum + size, 0) < count) radius -= 0.1;

  // A few stones huddle in one ring, like the pips of a die.
  const huddle = count < 2 ? 0 : (radius * 1.16) / Math.sin(Math.PI / count);
  const rings = count < 6 ? [{ distance: huddle, size: count }] : ringsAt(radius, PIT_RADIUS);
  let left = count;
  const spots = rings.flatMap(({ distance, size }, ring) => {
    const stones = Math.min(size, left);
    left -= stones;
    return Array.from({ length: stones }, (_, index): [number, number] => {
      const angle = turn + ring + (index * 2 * Math.PI) / stones;
      return [distance * Math.cos(angle), distance * Math.sin(angle)];
    });
  });
  return { radius, spots };
}

/** Staggered rows, spread along the store. */
export function storePile(count: number): Pile {
  const length = STORE_HEIGHT - 84;
  const columns = 2 + [16, 33, 60, 90].filter((most) => count > most).length;
  const rows = Math.ceil(count / columns);
  const width = 86 / (columns + 0.25);
  const height = Math.min(46, length / Math.max(rows - 1, 1));
  const spots = Array.from({ length: count }, (_, index): [number, number] => {
    const row = Math.floor(index / columns);
    const column = index % columns;
    const across = column - (columns - 1) / 2 + (row % 2) / 4 - 1 / 8;
    const along = row - (rows - 1) / 2 + (column % 2) * 0.3 - 0.15;
    return count < 2 ? [0, 0] : [across * width, along * height];
  });
  return { radius: Math.min(STORE_STONE, width * 0.44, height * 0.48), spots };
}
