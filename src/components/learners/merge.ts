type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields => value?.constructor === Object;

/** What makes two entries of a list the same one. */
const identityOf = (entry: unknown): string =>
  JSON.stringify(
    isFields(entry) ? (entry.id ?? entry.rung ?? (entry.link ? [entry.link, entry.at, entry.names] : entry)) : entry,
  );

function mergeLists(here: readonly unknown[], brought: readonly unknown[]): unknown[] {
  const others = new Map(brought.map((entry) => [identityOf(entry), entry]));
  const known = new Set(here.map(identityOf));
  return [
    ...here.map((entry) => merge(entry, others.get(identityOf(entry)))),
    ...brought.filter((entry) => !known.has(identityOf(entry))),
  ];
}

/**
 * Adds saved data from a backup to what is here, and takes nothing away. Lists are joined, a number takes the higher
 * value, and anything else stays as it is here. A record of two versions takes the older, and is migrated when read.
 */
export function merge(here: unknown, brought: unknown, field?: string): unknown {
  // A pair of names is one value.
  if (Array.isArray(here) && Array.isArray(brought))
    return field === 'names' && here.length > 0 ? here : field === 'names' ? brought : mergeLists(here, brought);
  if (typeof here === 'number' && typeof brought === 'number')
    return (field === 'version' ? Math.min : Math.max)(here, brought);
  if (!isFields(here) || !isFields(brought)) return here === undefined || here === '' ? (brought ?? here) : here;
  const names = Object.keys({ ...here, ...brought });
  return Object.fromEntries(names.map((name) => [name, merge(here[name], brought[name], name)]));
}
