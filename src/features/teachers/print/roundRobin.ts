export const [FEWEST_PLAYERS, MOST_PLAYERS] = [3, 40];
/** Five rounds, which is about what a period holds. */
const LARGEST_GROUP = 6;

/** As few groups as will do, and as even as they can be. */
export function groupSizes(players: number): number[] {
  const count = Math.ceil(players / LARGEST_GROUP);
  return Array.from({ length: count }, (_, group) => Math.ceil((players - group) / count));
}

/** Who moves first, and who second. Players are counted from 1. */
export type Pairing = readonly [number, number];

/** Everyone meets everyone once. The first move is worth stones, so each has it in half their games, to within one. */
export function roundsFor(players: number): Pairing[][] {
  const seats = players % 2 ? players : players - 1;
  return Array.from({ length: seats }, (_, round) => {
    const at = (offset: number): number => ((round + offset + seats) % seats) + 1;
    const pairs = Array.from({ length: (seats - 1) / 2 }, (_, step): Pairing =>
      step % 2 ? [at(step + 1), at(-step - 1)] : [at(-step - 1), at(step + 1)],
    );
    if (seats === players) return pairs;
    return [round % 2 ? [players, at(0)] : [at(0), players], ...pairs];
  });
}
