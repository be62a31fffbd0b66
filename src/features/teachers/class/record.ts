import { askToPersist } from '../../../browser/keeping';
import { savedRecord } from '../../../storage/savedRecord';
import { array, object, string } from '../../../browser/shapes';
import { newId } from '../../../storage/learners';
import { ALPHABET } from '../../../components/assignments/code';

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

const row = object<Row>({ id: string, set: string, name: string, marks: string });

/** The first is the one in use. */
export const classes = savedRecord<{ classes: readonly Class[] }>({
  name: 'classes',
  owner: 'teacher',
  fields: { classes: array(object({ id: string, name: string, rows: array(row) })) },
  empty: { classes: [] },
});

const newClass = (name = ''): Class => ({ id: newId(), name, rows: [] });

export function changeClass(change: (current: Class) => Class): void {
  classes.update(({ classes: [current = newClass(), ...others] }) => ({ classes: [change(current), ...others] }));
}

export const addClass = (name: string): void =>
  classes.update((data) => ({ classes: [newClass(name), ...data.classes] }));

export const openClass = (id: string): void =>
  classes.update((data) => ({
    classes: [...data.classes].sort((one, other) => Number(other.id === id) - Number(one.id === id)),
  }));

export const deleteClass = (id: string): void =>
  classes.update((data) => ({ classes: data.classes.filter((each) => each.id !== id) }));

export const isSameRun = (one: Row, other: Row): boolean => one.id === other.id && one.set === other.set;

/** Within a run an item only goes from untried to missed to solved, so this tells the later of two codes. */
const progressOf = ({ marks }: Row): number =>
  [...marks]
    .map((mark) => ALPHABET.indexOf(mark))
    .reduce((sum, value) => sum + (value === 1 ? 0 : value % 2 ? 1 : 2), 0);

/** A picture alone gives way to a name. */
const isWritten = (name: string): boolean => /[\p{L}\p{N}]/u.test(name);

/** A run that is already there counts once, as far as it has got. */
export function withRows(rows: readonly Row[], incoming: readonly Row[]): Row[] {
  const byRun = new Map(rows.map((each) => [each.id + each.set, each]));
  for (const each of incoming) {
    const known = byRun.get(each.id + each.set) ?? each;
    const { marks } = progressOf(each) >= progressOf(known) ? each : known;
    byRun.set(each.id + each.set, {
      ...known,
      marks,
      name: isWritten(known.name) || !each.name ? known.name : each.name,
    });
  }
  return [...byRun.values()];
}

/** Returns how many were new. */
export function addRows(incoming: readonly Row[]): number {
  if (incoming.length === 0) return 0;
  askToPersist();
  const count = (): number => classes.read().classes.at(0)?.rows.length ?? 0;
  const before = count();
  changeClass((current) => ({ ...current, rows: withRows(current.rows, incoming) }));
  return count() - before;
}
