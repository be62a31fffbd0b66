// Reads one record from all of its keys.
import { settingAside } from './aside';
import type { Damaged } from './aside';
import { emptyOf, isNewer, mergeAll, open, pack, versionIn, versionOf } from './format';
import type { Format, ReadSibling } from './format';
import { keysOf, writing } from './keys';
import { isCountedDouble, parseStored, readText } from './webStorage';
import type { Stored, Writes } from './webStorage';

export interface Loaded<Data> {
  /** Absent if nothing is stored. */
  readonly data?: Data;
  /** A later release wrote it. It reads as empty, and must not be overwritten. */
  readonly isNewer?: boolean;
  readonly damaged: readonly Damaged[];
  /** These set damage aside, and bring what an older release saved to the record's own key. */
  readonly repairs: Writes;
}

/** Without the entries that were merged before, which the reader may have removed since. */
function changesIn(stored: Stored, seen: Stored = {}): Stored {
  const changed = Object.entries(stored).map(([field, value]) => {
    const known = new Set([seen[field]].flat().map((entry) => JSON.stringify(entry)));
    return [field, Array.isArray(value) ? value.filter((entry) => !known.has(JSON.stringify(entry))) : value];
  });
  return Object.fromEntries(changed);
}

interface Source extends Damaged {
  readonly stored?: Stored;
  /** To be made once it is merged. */
  readonly writes?: Writes;
}

function sourceAt(key?: string): Source | undefined {
  const text = key && readText(key);
  return key && text !== undefined ? { key, text, stored: parseStored(text) } : undefined;
}

/** What an older release has saved, and this one has yet to merge. */
function olderSources(format: Format, id?: string): Source[] {
  const { former, first } = keysOf(format, id);
  const [inFormer, inFirst] = [sourceAt(former), sourceAt(first?.key)];
  const sources: Source[] = inFormer ? [{ ...inFormer, writes: { [inFormer.key]: undefined } }] : [];
  if (first && inFirst && inFirst.text !== readText(first.seen)) {
    const stored = inFirst.stored && changesIn(inFirst.stored, parseStored(readText(first.seen)));
    sources.push({ ...inFirst, stored, writes: { [first.seen]: inFirst.text } });
  }
  return sources.filter(({ stored }) => versionIn(stored) < versionOf(format));
}

export function load<Data extends object>(format: Format<Data>, id?: string): Loaded<Data> {
  const { own: key, parts, first } = keysOf(format, id);
  const own = [key, ...parts].flatMap((each) => sourceAt(each) ?? []);
  if (own.some(({ stored }) => isNewer(format, stored))) return { isNewer: true, damaged: [], repairs: {} };

  const read: ReadSibling = (sibling) => load(sibling, id).data ?? emptyOf(sibling);
  const older = olderSources(format, id);
  const opened = [...own, ...older].map((source) => ({
    ...source,
    ...open(format, source.stored, read),
  }));
  const data = mergeAll(
    format,
    opened.map((source) => source.data),
    // The second release left the first one's keys as they were, whatever the reader then cleared.
    first !== undefined && readText(first.seen) === undefined,
  );
  const damaged = opened.filter(({ isWhole }) => !isWhole).map(({ key, text }) => ({ key, text }));
  const isInOrder = damaged.length + older.length === 0 && !own.some(({ text }) => isCountedDouble(text));
  if (!data || isInOrder) return { data, damaged, repairs: {} };
  const moved = { ...settingAside(damaged), ...writing(format, id, pack(format, data)) };
  return { data, damaged, repairs: Object.assign(moved, ...older.map(({ writes }) => writes)) };
}
