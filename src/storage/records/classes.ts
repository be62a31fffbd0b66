import * as v from 'valibot';
import { outcomeOfMark } from '../../content/marks';
import type { Format } from '../format';
import { byId, joinBy, listOf, union } from './lists';

/** One run of one assignment. */
export interface Row {
  /** The run's id. */
  readonly id: string;
  /** The assignment's link parameters. */
  readonly set: string;
  /** May be empty. */
  readonly name: string;
  /** As in the code. */
  readonly marks: string;
}

export interface Class {
  readonly id: string;
  /** Empty until the teacher names it. */
  readonly name: string;
  /** Oldest first. */
  readonly rows: readonly Row[];
}

const WORTH = { skipped: 0, missed: 1, helped: 2, first: 3 };

/** Within a run an item's worth only rises, so this tells the later of two codes. */
const worthOf = ({ marks }: Row): number => [...marks].reduce((sum, mark) => sum + WORTH[outcomeOfMark(mark)], 0);

/** A picture alone gives way to a name. */
const isWritten = (name: string): boolean => /[\p{L}\p{N}]/u.test(name);

function combine(known: Row, other: Row): Row {
  const lead = worthOf(other) - worthOf(known) || other.marks.localeCompare(known.marks);
  return {
    ...known,
    name: isWritten(known.name) || !other.name ? known.name : other.name,
    marks: lead > 0 ? other.marks : known.marks,
  };
}

/** A run that is already there counts once, as far as it has got. */
export const withRows = (rows: readonly Row[], incoming: readonly Row[]): Row[] =>
  joinBy(rows, incoming, ({ id, set }) => `${id} ${set}`, combine);

const text = v.optional(v.string(), '');
const row = v.object({ id: v.string(), set: v.string(), name: text, marks: v.string() });

/** The first is the one in use. */
export const classes: Format<{ readonly classes: readonly Class[] }> = {
  name: 'classes',
  owner: 'teacher',
  schema: v.looseObject({ classes: listOf(v.object({ id: text, name: text, rows: listOf(row) })) }),
  merge: (here, brought) => ({
    classes: joinBy(here.classes, brought.classes, byId, (one, other) => ({
      id: one.id,
      name: one.name || other.name,
      rows: withRows(one.rows, other.rows),
    })),
  }),
};

/** Those that were handed out from this device, latest first, so that a typed code can be matched to one. */
export const assignments: Format<{ readonly assignments: readonly string[] }> = {
  name: 'assignments',
  owner: 'teacher',
  schema: v.looseObject({ assignments: listOf(v.string()) }),
  merge: (here, brought) => ({ assignments: union(here.assignments, brought.assignments) }),
};
