import { seededRandom } from '../../engine/random';

type Spot = readonly [across: number, along: number];

/** Where stones lie. The same count always gives the same pile, so the build and the browser draw alike. */
export interface Pile {
  readonly radius: number;
  readonly spots: readonly Spot[];
}

/** Each is 100 wide, with round ends, and centered on the origin. The seeds are ones that pack well. */
export const SHAPES = {
  pit: { length: 150, radius: 19.4, seed: 61 },
  longPit: { length: 220, radius: 22, seed: 230 },
  store: { length: 420, radius: 21, seed: 45 },
};
export type Shape = keyof typeof SHAPES;

const SHRINKING = 0.87;
const TRIES = 900;
const RIM = 2;

// This runs thousands of times before a board takes taps, and unpacking the pairs would slow it.
const apart = (one: Spot, other: Spot): number => (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2;

/** As many stones as fit when each rolls to a free spot near one end. They are listed from the middle outward. */
function filled(shape: Shape, radius: number): Spot[] {
  const { length, seed } = SHAPES[shape];
  const random = seededRandom(seed);
  const [reach, straight] = [50 - RIM - radius, length / 2 - 50];
  const within = (limit: number): number => Math.round((random() * 2 - 1) * limit);
  const isInside = (spot: Spot): boolean => spot[0] ** 2 + Math.max(Math.abs(spot[1]) - straight, 0) ** 2 <= reach ** 2;
  let free = Array.from({ length: TRIES }, (): Spot => [within(reach), within(straight + reach)])
    .filter(isInside)
    .sort((one, other) => one[1] - other[1]);

  const spots: Spot[] = [];
  while (free.length > 0) {
    const [spot] = free;
    spots.push(spot);
    free = free.filter((other) => apart(spot, other) >= (2 * radius) ** 2);
  }
  return spots.sort((one, other) => apart(one, [0, 0]) - apart(other, [0, 0]));
}

/** Smaller stones, each close to where it lay, and room for more. */
function shaken(shape: Shape, before: Pile): Pile {
  const radius = Math.floor(before.radius * SHRINKING * 10) / 10;
  const free = filled(shape, radius);
  const kept = before.spots.flatMap((spot) => {
    const gaps = free.map((other) => apart(spot, other));
    return free.splice(gaps.indexOf(Math.min(...gaps)), 1);
  });
  return { radius, spots: [...kept, ...free] };
}

const fullPiles: Partial<Record<Shape, Pile[]>> = {};

/** No stone hides another. Each stays where it fell until the hollow is full, and then they all shrink. */
export function pileOf(shape: Shape, count: number): Pile {
  const largest = SHAPES[shape].radius;
  const piles = (fullPiles[shape] ??= [{ radius: largest, spots: filled(shape, largest) }]);
  for (let size = 0; ; size++) {
    const { radius, spots } = (piles[size] ??= shaken(shape, piles[size - 1]));
    if (spots.length >= count) return { radius, spots: spots.slice(0, count) };
  }
}
