// Where each thing is in `localStorage`. The keys are permanent: see docs/reference.md.
import { versionOf } from './format';
import type { Format, Owner, Predecessor } from './format';
import { allKeys, formatStored, readText, removing } from './webStorage';
import type { Stored, Writes } from './webStorage';

export const PREFIX = 'laststone:';
/** The first release's keys. No new one is added. */
export const FIRST_PREFIX = 'last-stone:';

/** Changes with the learner, so that other tabs start over. */
export const MARK = `${PREFIX}learner`;
/** Only on a device that is shared: the id of the learner whose records are in use. */
export const PLAYING = `${PREFIX}playing`;

/** How each key begins under which an earlier release kept classes. */
export const CLASS_KEY = `${PREFIX}teacher:class`;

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

/** Left under a key whose data has moved. A tab of an older release takes it for a later version, and stops saving. */
export const RETIRED = '{"version":1000}';

export function keyOf(format: Format, id?: string): string {
  const { name, owner, isInFirstRelease } = format;
  return isInFirstRelease && !id && versionOf(format) === 1 ? FIRST_PREFIX + name : prefixOf({ owner, id }) + name;
}

/** Of a split record, the key of each entry. It holds the record with that entry alone. */
export const entryKeysOf = (format: Format, id?: string): string[] =>
  format.split ? keysUnder(`${keyOf(format, id)}/`).sort() : [];

/** Where an earlier release stored what now belongs in a record. */
export interface FormerKey extends Predecessor {
  readonly key: string;
  /** The third release noted here what it had already taken from a key of the first. */
  readonly seen?: string;
}

export function formerKeysOf(format: Format, id?: string): FormerKey[] {
  const { owner, predecessors = [], isInFirstRelease } = format;
  const former = predecessors.map((each) => ({ ...each, key: prefixOf({ owner, id }) + each.name }));
  if (!isInFirstRelease || id || versionOf(format) === 1) return former;
  const { name } = predecessors.at(0) ?? format;
  return [...former, { name, key: FIRST_PREFIX + name, seen: `${PREFIX}seen:${FIRST_PREFIX}${name}` }];
}

/** Every key that a record is read from. */
export const allKeysOf = (format: Format, id?: string): string[] => [
  keyOf(format, id),
  ...entryKeysOf(format, id),
  ...formerKeysOf(format, id).flatMap(({ key, seen }) => (seen ? [key, seen] : key)),
];

/** What to write so that a record's keys hold this. Of a split one, only the keys that change. */
export function writing(format: Format, id: string | undefined, stored: Stored): Writes {
  const [own, { split }] = [keyOf(format, id), format];
  if (!split) return { [own]: formatStored(stored) };
  const { [split.field]: entries, ...rest } = stored;
  const texts = (entries as unknown[]).map((entry) => [
    `${own}/${split.idOf(entry)}`,
    formatStored({ version: stored.version, [split.field]: [entry] }),
  ]);
  const all: Writes = { ...removing(entryKeysOf(format, id)), ...Object.fromEntries(texts), [own]: formatStored(rest) };
  return Object.fromEntries(Object.entries(all).filter(([key, text]) => text !== readText(key)));
}
