import * as v from 'valibot';

/** A list that is empty by default. */
export const listOf = <Entry>(entry: v.GenericSchema<unknown, Entry>): v.GenericSchema<unknown, Entry[]> =>
  v.optional(v.array(entry), () => []);

export const union = <Item>(here: readonly Item[], brought: readonly Item[]): Item[] => [
  ...new Set([...here, ...brought]),
];

/** Both lists as one, in which `combine` makes one entry of any two with the same identity. */
export function joinBy<Entry>(
  here: readonly Entry[],
  brought: readonly Entry[],
  identityOf: (entry: Entry) => string,
  combine: (here: Entry, brought: Entry) => Entry,
): Entry[] {
  const joined = new Map<string, Entry>();
  for (const entry of [...here, ...brought]) {
    const known = joined.get(identityOf(entry));
    joined.set(identityOf(entry), known ? combine(known, entry) : entry);
  }
  return [...joined.values()];
}

/** A tie goes the same way in either order. */
export function laterOf<Entry extends { readonly time: number }>(one: Entry, other: Entry): Entry {
  const order = one.time - other.time || JSON.stringify(one).localeCompare(JSON.stringify(other));
  return order < 0 ? other : one;
}

export const byId = ({ id }: { readonly id: string }): string => id;

/** For a migration. What is no list is passed on, for the schema to refuse. */
export const eachOf = (list: unknown, change: (entry: unknown) => unknown): unknown =>
  Array.isArray(list) ? list.map(change) : list;
