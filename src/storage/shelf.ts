// A shelf is all the records of one holder, by name. It is what a backup holds, and what moves when a device is shared.
import { emptyOf, inheritance, isNewer, mergeAll, open, pack } from './format';
import type { Format, Owner, Predecessor, ReadSibling } from './format';
import { hold } from './held';
import { allKeysOf, entryKeysOf, keyOf, keysUnder, prefixOf, writing } from './keys';
import type { Holder } from './keys';
import { roster } from './records/device';
import { formatsOf } from './registry';
import { formatStored, isStored, parseStored, readText } from './webStorage';
import type { Stored, Writes } from './webStorage';

export type Shelf = Readonly<Record<string, unknown>>;

/** The roster is in a backup as its learners. */
export const formatsOnShelf = (owner: Owner): Format[] => formatsOf(owner).filter((format) => format !== roster);

/** Under its own name, or as one of its entries. */
const isNameOf = (format: Format, name: string): boolean => format.name === name.split('/')[0];

const predecessorNamed = ({ predecessors = [] }: Format, name: string): Predecessor | undefined =>
  predecessors.find((each) => each.name === name);

const isKnown = (owner: Owner, name: string): boolean =>
  formatsOf(owner).some((format) => isNameOf(format, name) || predecessorNamed(format, name));

/** Records of a later release, which pass through as they are. */
const unknownOn = (owner: Owner, shelf: Shelf): Shelf =>
  Object.fromEntries(Object.entries(shelf).filter(([name]) => !isKnown(owner, name)));

/** The teacher's records, but for the classes, which are kept in the database. */
export const withoutClasses = (shelf: Shelf): Shelf =>
  Object.fromEntries(Object.entries(shelf).filter(([name]) => !/^class(es$|\/|$)/.test(name)));

/** With the changes that this page could not write. */
export function readShelf({ owner, id }: Holder): Shelf {
  const prefix = prefixOf({ owner, id });
  const known = formatsOnShelf(owner).flatMap((format) => {
    const { data, isNewer } = hold(format, id);
    if (!isNewer) return [[format.name, data && pack(format, data)]];
    const [own, parts] = [keyOf(format, id), entryKeysOf(format, id)];
    return [own, ...parts].map((key) => [format.name + key.slice(own.length), parseStored(readText(key))]);
  });
  const others = keysUnder(prefix)
    .filter((key) => !isKnown(owner, key.slice(prefix.length)))
    .map((key) => [key.slice(prefix.length), parseStored(readText(key))]);
  return Object.fromEntries([...known, ...others].filter(([, stored]) => stored));
}

export function writingShelf({ owner, id }: Holder, shelf: Shelf): Writes {
  const writes = Object.entries(shelf).map(([name, stored]): Writes => {
    const format = formatsOf(owner).find((each) => each.name === name);
    if (format && !hasNewer(shelf, format)) return writing(format, id, stored as Stored);
    return { [format ? keyOf(format, id) : prefixOf({ owner, id }) + name]: formatStored(stored) };
  });
  return Object.assign({}, ...writes);
}

/** What found no room when it was read. It must be written before, or with, anything that replaces those keys. */
export const repairsDue = ({ owner, id }: Holder): Writes =>
  Object.assign({}, ...formatsOf(owner).map((format) => hold(format, id).repairs));

export const keysOfShelf = ({ owner, id }: Holder): string[] => [
  ...formatsOf(owner).flatMap((format) => allKeysOf(format, id)),
  ...keysUnder(prefixOf({ owner, id })),
];

/** All that a shelf holds for a record, under its own name or a predecessor's. */
export const storedOn = (shelf: Shelf, format: Format): unknown[] =>
  Object.entries(shelf).flatMap(([name, stored]) => {
    const predecessor = predecessorNamed(format, name);
    if (predecessor && isStored(stored)) return inheritance(predecessor, stored) ?? [];
    return isNameOf(format, name) || (predecessor && !predecessor.field) ? [stored] : [];
  });

const dataOn = <Data extends object>(shelf: Shelf, format: Format<Data>): Data | undefined =>
  mergeAll(
    format,
    storedOn(shelf, format).map((stored) => open(format, stored, readerOf(shelf)).data),
  );

export const readerOf =
  (shelf: Shelf): ReadSibling =>
  (format) =>
    dataOn(shelf, format) ?? emptyOf(format);

export const hasNewer = (shelf: Shelf, format: Format): boolean =>
  storedOn(shelf, format).some((stored) => isNewer(format, stored));

/** Migrates, parses and then merges. A record of a later version stays as it is here. */
export function mergeShelves(owner: Owner, here: Shelf, brought: Shelf): Shelf {
  const merged = formatsOnShelf(owner).flatMap((format) => {
    if (hasNewer(here, format)) return [];
    const [mine, theirs] = [dataOn(here, format), dataOn(brought, format)];
    // Merged with itself, a record comes out as a second restore would leave it.
    const data = mergeAll(format, [mine ?? theirs, theirs]);
    return data
      ? [[format.name, pack(format, format.afterRestore?.(data, [here, brought].map(readerOf)) ?? data)]]
      : [];
  });
  return { ...unknownOn(owner, brought), ...here, ...Object.fromEntries(merged) };
}
