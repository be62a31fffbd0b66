// What the registry knows of each record, and how stored data is read, merged and written by it.
import * as v from 'valibot';
import { salvage } from './salvage';
import { isStored } from './webStorage';
import type { Stored } from './webStorage';

export type Owner = 'learner' | 'device' | 'teacher';

/** Reads another record of the same owner. */
export type ReadSibling = <Data extends object>(format: Format<Data>) => Data;

/** A record of an earlier release whose data now belongs in another. */
export interface Predecessor {
  readonly name: string;
  /** Only this field has moved, and the rest is still a record of its own. */
  readonly field?: string;
  /** To a version of the record that takes it in. Without this, it is one already. */
  convert?(stored: Stored): Stored;
}

export interface Format<Data extends object = object> {
  /** The end of its key, and its name in a backup. */
  readonly name: string;
  readonly owner: Owner;
  /** Each field has a default, so that `{}` reads as the empty record. Unknown fields pass through. */
  readonly schema: v.GenericSchema<unknown, Data>;
  /** From version 1 to 2, from 2 to 3, and so on. Adding one raises the record's version. */
  readonly migrations?: readonly ((older: Stored, read: ReadSibling) => Stored)[];
  readonly predecessors?: readonly Predecessor[];
  /** The first release had it, under keys of its own. */
  readonly isInFirstRelease?: boolean;
  /** A list whose entries each have a key of their own, which ends in their id. Two tabs can then save two at once. */
  readonly split?: { readonly field: string; idOf(stored: unknown): string };
  /** Puts the entries of a split record in order, since their keys have none. */
  arrange?(data: Data): Data;
  /** Undoes the schema, where that unpacks what is stored. */
  pack?(data: Data): Stored;
  /** Takes nothing away, and results come out the same in either order. A field that is left out stays as it is here. */
  merge(here: Data, brought: Data): Partial<Data>;
  /** Completes a restore, where the meaning of each side's record depended on that side's other records. */
  afterRestore?(merged: Data, sides: readonly ReadSibling[]): Data;
}

export const versionOf = ({ migrations = [] }: Format): number => migrations.length + 1;

export const versionIn = (stored: unknown): number =>
  isStored(stored) && typeof stored.version === 'number' ? Math.max(stored.version, 1) : 1;

export const isNewer = (format: Format, stored: unknown): boolean => versionIn(stored) > versionOf(format);

export const emptyOf = <Data extends object>({ schema }: Format<Data>): Data => v.parse(schema, {});

/** Migrates and then parses. Whatever does not read is left out. */
export function open<Data extends object>(
  format: Format<Data>,
  stored: unknown,
  read: ReadSibling,
): { data: Data; isWhole: boolean } {
  if (!isStored(stored)) return { data: emptyOf(format), isWhole: false };
  const due = format.migrations?.slice(versionIn(stored) - 1) ?? [];
  return salvage(
    format.schema,
    due.reduce((older, migrate) => migrate(older, read), stored),
  );
}

export const pack = <Data extends object>(format: Format<Data>, data: Data): Stored => ({
  ...data,
  ...format.pack?.(data),
  version: versionOf(format),
});

/** Merges each into those before it. Nothing, if none of them is there. */
export function mergeAll<Data extends object>(
  format: Format<Data>,
  all: readonly (Data | undefined)[],
): Data | undefined {
  const [first, ...others] = all.filter((data) => data !== undefined);
  return others.reduce((here, brought) => ({ ...brought, ...here, ...format.merge(here, brought) }), first);
}

/** What a predecessor holds for the record that takes it in, if anything. */
export function inheritance({ field, convert }: Predecessor, stored: Stored): Stored | undefined {
  if (field && !(field in stored)) return undefined;
  return convert ? convert(stored) : stored;
}
