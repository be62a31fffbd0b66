// The teacher's IndexedDB database. A transaction cannot lose another tab's change, as `localStorage` can.
import { openDB } from 'idb';
import type { DBSchema, IDBPDatabase, IDBPTransaction } from 'idb';
import { newId } from '../ids';
import { withoutExpired } from './deleted';
import { joinClasses } from './join';
import { oldClasses } from './migration';
import type { Class, Classes, Classroom, Deleted } from './types';

interface Schema extends DBSchema {
  classes: { key: string; value: Class };
  deleted: { key: number; value: Deleted };
  state: { key: 'state'; value: Omit<Classroom, 'classes' | 'deleted'> };
}

const NAME = 'laststone';
const STORES = ['classes', 'deleted', 'state'] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

export const EMPTY: Classroom = { classes: [], waiting: [], deleted: [] };

/** A connection lasts for one transaction, because iOS drops those that a sleeping tab holds. */
async function inTransaction<Mode extends IDBTransactionMode, Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  const database: IDBPDatabase<Schema> = await openDB<Schema>(NAME, 1, {
    upgrade(empty) {
      empty.createObjectStore('classes', { keyPath: 'id' });
      empty.createObjectStore('deleted', { keyPath: 'at' });
      empty.createObjectStore('state');
    },
  });
  try {
    const transaction = database.transaction(STORES, mode, { durability: 'strict' });
    const working = work(transaction).catch((error) => {
      // A write that throws, and does not merely fail, would leave the ones before it standing.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
    const [value] = await Promise.all([working, transaction.done]);
    return value;
  } finally {
    database.close();
  }
}

/** `known` spares the reading, and stays the same object, if nothing has changed since. */
async function read(transaction: Transaction<IDBTransactionMode>, known?: Classroom): Promise<Classroom> {
  const state = await transaction.objectStore('state').get('state');
  if (known && known.revision === state?.revision) return known;
  const [classes, deleted] = await Promise.all([
    transaction.objectStore('classes').getAll(),
    transaction.objectStore('deleted').getAll(),
  ]);
  return { ...EMPTY, ...state, classes, deleted: deleted.reverse() };
}

/** Only the classes that have changed are written. */
async function write(transaction: Transaction<'readwrite'>, before: Classroom, after: Classroom): Promise<void> {
  const { classes, deleted, ...state } = after;
  const onlyIn = <Each>(some: readonly Each[], others: readonly Each[]): Each[] =>
    some.filter((each) => !others.includes(each));
  for (const { id } of onlyIn(before.classes, classes)) await transaction.objectStore('classes').delete(id);
  for (const one of onlyIn(classes, before.classes)) await transaction.objectStore('classes').put(one);
  for (const { at } of onlyIn(before.deleted, deleted)) await transaction.objectStore('deleted').delete(at);
  for (const one of onlyIn(deleted, before.deleted)) await transaction.objectStore('deleted').put(one);
  await transaction.objectStore('state').put(state, 'state');
}

export const withClasses = (data: Classroom, brought?: Classes): Classroom =>
  brought ? { ...data, ...joinClasses(data, brought) } : data;

/** What one tab tells the others. */
export type TabNews = 'changed' | 'locked';

/** Returns the way to stop. */
export function followTabs(listener: (news: TabNews) => void): () => void {
  const channel = new BroadcastChannel(NAME);
  channel.addEventListener('message', ({ data }) => listener(data));
  return () => channel.close();
}

export function tellTabs(news: TabNews): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(news);
  channel.close();
}

/** Makes one change in one transaction, with any migration that is due. Rejects if nothing was saved. */
export async function changeClassroom(change: (data: Classroom) => Classroom, known?: Classroom): Promise<Classroom> {
  const { data, old, isChanged } = await inTransaction('readwrite', async (transaction) => {
    const [before, due] = [await read(transaction, known), oldClasses()];
    const changed = change(withoutExpired(withClasses(before, due.data)));
    if (changed === before) return { data: before, old: due, isChanged: false };
    const after = { ...changed, revision: newId() };
    await write(transaction, before, after);
    return { data: after, old: due, isChanged: true };
  });
  old.retire();
  if (isChanged) tellTabs('changed');
  return data;
}

/** It writes nothing, so it works with a full disk. If the database does not open, `isRead` is false. */
export async function readClassroom(known?: Classroom): Promise<{ data: Classroom; isRead: boolean }> {
  const saved = await inTransaction('readonly', (transaction) => read(transaction, known)).catch(() => undefined);
  return { data: withoutExpired(withClasses(saved ?? known ?? EMPTY, oldClasses().data)), isRead: saved !== undefined };
}
