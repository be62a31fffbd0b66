// Where each thing is in `localStorage`. The keys are permanent: see docs/reference.md.
import { versionOf } from './format';
import type { Format, Owner } from './format';
import { allKeys, formatStored, readText, removing } from './webStorage';
import type { Stored, Writes } from './webStorage';

export const PREFIX = 'laststone:';
/** A tab of the first release clears all of these keys, and misreads a newer format, so none is added. */
export const FIRST_PREFIX = 'last-stone:';

/** Changes with the learner, so that other tabs start over. */
export const MARK = `${PREFIX}learner`;
/** Only on a device that is shared: the id of the learner whose records are in use. */
export const PLAYING = `${PREFIX}playing`;

/** Whose records. A learner has an `id` only on a shared device. */
export interface Holder {
  readonly owner: Owner;
  readonly id?: string;
}

export const prefixOf = ({ owner, id }: Holder): string => (id ? `${PREFIX}learner/${id}:` : `${PREFIX}${owner}:`);

export const keysUnder = (prefix: string): string[] => allKeys().filter((key) => key.startsWith(prefix));

/** Everyone who has a record on this device, whatever the roster says. */
export const learnerIdsInKeys = (): string[] => [
  ...new Set(allKeys().flatMap((key) => /^laststone:learner\/(\w+):/.exec(key)?.[1] ?? [])),
];

export interface Keys {
  readonly own: string;
  /** Of a record that is split, those that are in use. Each holds the record with one entry. */
  readonly parts: readonly string[];
  /** What is there moves to `own`. */
  readonly former?: string;
  /** What is at `key` is merged into `own`, and left for an open tab to use. `seen` has its text as last merged. */
  readonly first?: { readonly key: string; readonly seen: string };
}

export function keysOf(format: Format, id?: string): Keys {
  const { name, owner, formerName, isInFirstRelease, splitBy } = format;
  const prefix = prefixOf({ owner, id });
  const parts = splitBy ? keysUnder(`${prefix}${name}/`).sort() : [];
  const keys = { own: prefix + name, parts, former: formerName && prefix + formerName };
  if (!isInFirstRelease || id) return keys;
  const key = FIRST_PREFIX + (formerName ?? name);
  return versionOf(format) === 1 ? { own: key, parts } : { ...keys, first: { key, seen: `${PREFIX}seen:${key}` } };
}

export const listKeys = ({ own, parts, former, first }: Keys): string[] =>
  [own, ...parts, former, first?.key, first?.seen].filter((key) => key !== undefined);

/** What to write so that a record's keys hold this. Of a split one, only the keys that change. */
export function writing(format: Format, id: string | undefined, stored: Stored): Writes {
  const { own, parts } = keysOf(format, id);
  const { splitBy } = format;
  if (!splitBy) return { [own]: formatStored(stored) };
  const { [splitBy]: entries, ...rest } = stored;
  const texts = (entries as Stored[]).map((entry) => [
    `${own}/${entry.id}`,
    formatStored({ version: stored.version, [splitBy]: [entry] }),
  ]);
  const all: Writes = { ...removing(parts), ...Object.fromEntries(texts), [own]: formatStored(rest) };
  return Object.fromEntries(Object.entries(all).filter(([key, text]) => text !== readText(key)));
}
