import 'fake-indexeddb/auto';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, vi } from 'vitest';
import { readBackup, writeBackup } from '../../../src/storage/backup';
import { changeClassroom } from '../../../src/storage/classes/database';
import { classesForBackup } from '../../../src/storage/classes/forBackup';
import { release } from '../../../src/storage/held';
import { everyone, shelfOf } from '../../../src/storage/learners';
import { ALL_RECORDS } from '../../../src/storage/registry';
import { restore } from '../../../src/storage/restore';
import { formatsOnShelf, readShelf, readerOf } from '../../../src/storage/shelf';

/** Safari counts a byte a character, or two in a text that has any beyond Latin-1. */
const bytesOf = (text) => text.length * (/[\u0100-\uffff]/.test(text) ? 2 : 1);
export const safariBytes = (keys) =>
  Object.entries(keys).reduce((sum, pair) => sum + bytesOf(pair[0]) + bytesOf(pair[1]), 0);

const listeners = new Set();

/** Its messages keep to the test's clock. */
class FakeChannel {
  addEventListener(_, listener) {
    listeners.add((this.listener = listener));
  }
  postMessage(data) {
    for (const listener of listeners) setTimeout(() => listener({ data }));
  }
  close() {
    listeners.delete(this.listener);
  }
}

/** Each of these returns the way to end the trouble. */
export const blockDatabase = () => failing(indexedDB, 'open', 'SecurityError');
export const fillDatabase = () => failing(IDBObjectStore.prototype, 'put', 'QuotaExceededError');

function failing(object, method, name) {
  const spy = vi.spyOn(object, method).mockImplementation(() => {
    throw new DOMException('', name);
  });
  return () => spy.mockRestore();
}

/** Gives the page an empty database. Makes these keys its `localStorage`, and returns them as they change. Objects are stored as JSON. */
export function onDevice(records = {}, limit = { bytes: Infinity }) {
  const methods = {
    getItem: (key) => (Object.hasOwn(keys, key) ? keys[key] : null),
    removeItem: (key) => Reflect.deleteProperty(keys, key),
    setItem(key, text) {
      const isGrowing = text.length > (keys[key]?.length ?? 0) && limit.bytes < Infinity;
      if (isGrowing && safariBytes({ ...keys, [key]: text }) > limit.bytes)
        throw new DOMException('', 'QuotaExceededError');
      keys[key] = text;
    },
  };
  const keys = Object.create(methods);
  for (const [key, value] of Object.entries(records))
    keys[key] = typeof value === 'string' ? value : JSON.stringify(value);
  vi.stubGlobal('localStorage', keys);
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('BroadcastChannel', FakeChannel);
  if (!globalThis.document) {
    vi.stubGlobal('window', { localStorage: keys });
    vi.stubGlobal('navigator', {});
  }
  // A new page holds nothing.
  for (const { format } of ALL_RECORDS) for (const id of [undefined, '1', '2', '3']) release(format, id);
  return keys;
}

export const useDevices = () =>
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });

/** The database, as a page that opens it finds it. */
export const classroom = () => changeClassroom((data) => data);

export const backupNow = async () => writeBackup((await classesForBackup(await classroom())).stored);

export function backupOf(records) {
  onDevice(records);
  return backupNow();
}

export const restoreText = async (text, joins) => restore(await readBackup(new Blob([text])), joins);

const dataOn = (owner, shelf) =>
  Object.fromEntries(formatsOnShelf(owner).map((format) => [format.name, readerOf(shelf)(format)]));

/** All that the device holds, by learner and record. */
export const contents = async () => ({
  ...Object.fromEntries(everyone().map((learner) => [learner.id, dataOn('learner', shelfOf(learner))])),
  device: dataOn('device', readShelf({ owner: 'device' })),
  teacher: dataOn('teacher', readShelf({ owner: 'teacher' })),
  classes: await classroom().then(({ classes, waiting }) => ({ classes, waiting })),
});

/** With every list in one order, but for a pair of names. */
export function inAnyOrder(value, field) {
  if (Array.isArray(value) && field !== 'names')
    return value
      .map((entry) => inAnyOrder(entry))
      .sort((one, other) => JSON.stringify(one).localeCompare(JSON.stringify(other)));
  if (value?.constructor !== Object) return value;
  const fields = Object.entries(value).filter(([name, each]) => each !== undefined && name !== 'version');
  return Object.fromEntries(
    fields.sort(([one], [other]) => one.localeCompare(other)).map(([name, each]) => [name, inAnyOrder(each, name)]),
  );
}
