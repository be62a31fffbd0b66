import { newId } from '../../../storage/learners';
import { withRows } from '../../../storage/records/classes';
import type { Class, Row } from '../../../storage/records/classes';
import { records } from '../../../storage/registry';
import { askToPersist } from '../../../storage/webStorage';

const newClass = (name = ''): Class => ({ id: newId(), name, rows: [] });

/** Changes the class in use, which is the same one even if another tab opens another before this is saved. */
export function changeClass(change: (current: Class) => Class): void {
  const inUse = records.classes.read().classes.at(0) ?? newClass();
  records.classes.update(({ classes }) => ({
    classes: [
      change(classes.find(({ id }) => id === inUse.id) ?? inUse),
      ...classes.filter(({ id }) => id !== inUse.id),
    ],
  }));
}

export function addClass(name: string): void {
  const added = newClass(name);
  records.classes.update(({ classes }) => ({ classes: [added, ...classes] }));
}

export const openClass = (id: string): void =>
  void records.classes.update((data) => ({
    classes: [...data.classes].sort((one, other) => Number(other.id === id) - Number(one.id === id)),
  }));

export const deleteClass = (id: string): void =>
  void records.classes.update((data) => ({ classes: data.classes.filter((each) => each.id !== id) }));

export const isSameRun = (one: Row, other: Row): boolean => one.id === other.id && one.set === other.set;

/** Returns how many were new. */
export function addRows(incoming: readonly Row[]): number {
  if (incoming.length === 0) return 0;
  askToPersist();
  const count = (): number => records.classes.read().classes.at(0)?.rows.length ?? 0;
  const before = count();
  changeClass((current) => ({ ...current, rows: withRows(current.rows, incoming) }));
  return count() - before;
}
