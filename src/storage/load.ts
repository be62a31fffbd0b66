// Reads one record from all of its keys.
import { settingAside } from './aside';
import type { Damaged } from './aside';
import { emptyOf, inheritance, isNewer, mergeAll, open, pack, versionIn, versionOf } from './format';
import type { Format, ReadSibling } from './format';
import { RETIRED, entryKeysOf, formerKeysOf, keyOf, writing } from './keys';
import type { FormerKey } from './keys';
import { formatStored, isCountedDouble, parseStored, readText } from './webStorage';
import type { Stored, Writes } from './webStorage';

export interface Loaded<Data> {
  /** Absent if nothing is stored. */
  readonly data?: Data;
  /** A later release wrote it. It reads as empty, and must not be overwritten. */
  readonly isNewer?: boolean;
  readonly damaged: readonly Damaged[];
  /** These set damage aside, and migrate what an older release stored. */
  readonly repairs: Writes;
}

/** Without the entries that the third release took in, which the reader may have removed since. */
function changesIn(stored: Stored, seen: Stored = {}): Stored {
  const changed = Object.entries(stored).map(([field, value]) => {
    const known = new Set([seen[field]].flat().map((entry) => JSON.stringify(entry)));
    return [field, Array.isArray(value) ? value.filter((entry) => !known.has(JSON.stringify(entry))) : value];
  });
  return Object.fromEntries(changed);
}

interface Source extends Damaged {
  readonly stored?: Stored;
  /** They retire its key, once its data has moved. */
  readonly writes?: Writes;
}

function sourceAt(key: string): Source | undefined {
  const text = readText(key);
  return text === undefined ? undefined : { key, text, stored: parseStored(text) };
}

function formerSource(format: Format, former: FormerKey): Source | undefined {
  const { key, seen, field } = former;
  const source = sourceAt(key);
  if (!source || isNewer(format, source.stored)) return undefined;
  const old = source.stored && (seen ? changesIn(source.stored, parseStored(readText(seen))) : source.stored);
  const stored = old && inheritance(former, old);
  if (!field) return { ...source, stored, writes: { [key]: RETIRED, ...(seen && { [seen]: undefined }) } };
  const rest = { ...old, [field]: undefined, version: Math.max(versionIn(old), 2) };
  return stored && { ...source, stored, writes: { [key]: formatStored(rest) } };
}

const formerSources = (format: Format, id?: string): Source[] =>
  formerKeysOf(format, id).flatMap((former) => formerSource(format, former) ?? []);

const isOlder = (format: Format, { stored }: Source): boolean => versionIn(stored) < versionOf(format);

/** Quick, since every page asks it about every learner. */
export function awaitsMigration(format: Format, id?: string): boolean {
  const own = format.split && sourceAt(keyOf(format, id));
  return (own && isOlder(format, own)) || formerSources(format, id).length > 0;
}

/** A record from its own key and those of its entries. */
function joinEntries<Data extends object>({ split }: Format<Data>, all: readonly Data[]): Data | undefined {
  if (!split || all.length === 0) return all.at(0);
  return { ...all[0], [split.field]: all.flatMap((data) => (data as Stored)[split.field]) };
}

export function load<Data extends object>(format: Format<Data>, id?: string): Loaded<Data> {
  const own = [keyOf(format, id), ...entryKeysOf(format, id)].flatMap((key) => sourceAt(key) ?? []);
  if (own.some(({ stored }) => isNewer(format, stored))) return { isNewer: true, damaged: [], repairs: {} };

  const read: ReadSibling = (sibling) => load(sibling, id).data ?? emptyOf(sibling);
  const former = formerSources(format, id);
  const opened = [...own, ...former].map((source) => ({ ...source, ...open(format, source.stored, read) }));
  const all = opened.map((source) => source.data);
  const merged = mergeAll(format, [joinEntries(format, all.slice(0, own.length)), ...all.slice(own.length)]);
  const data = merged && (format.arrange?.(merged) ?? merged);

  const damaged = opened.filter(({ isWhole }) => !isWhole).map(({ key, text }) => ({ key, text }));
  const needsWriting = (source: Source): boolean => isOlder(format, source) || isCountedDouble(source.text);
  if (!data || (damaged.length + former.length === 0 && !own.some(needsWriting))) return { data, damaged, repairs: {} };
  const moved = { ...settingAside(damaged), ...writing(format, id, pack(format, data)) };
  return { data, damaged, repairs: Object.assign(moved, ...former.map(({ writes }) => writes)) };
}
