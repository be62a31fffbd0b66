import { afterEach, vi } from 'vitest';
import { readBackup, writeBackup } from '../../../src/storage/backup';
import { release } from '../../../src/storage/held';
import { everyone, shelfOf } from '../../../src/storage/learners';
import { ALL_RECORDS } from '../../../src/storage/registry';
import { restore } from '../../../src/storage/restore';
import { formatsOnShelf, readShelf, readerOf } from '../../../src/storage/shelf';

/** Safari counts a byte a character, or two in a text that has any beyond Latin-1. */
const bytesOf = (text) => text.length * (/[\u0100-\uffff]/.test(text) ? 2 : 1);
export const safariBytes = (keys) =>
  Object.entries(keys).reduce((sum, pair) => sum + bytesOf(pair[0]) + bytesOf(pair[1]), 0);

/** Makes these keys the page's `localStorage`, and returns them as they change. Objects are stored as JSON. */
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
  if (!globalThis.document) {
    vi.stubGlobal('window', { localStorage: keys });
    vi.stubGlobal('navigator', {});
  }
  // A new page holds nothing.
  for (const { format } of ALL_RECORDS) for (const id of [undefined, '1', '2', '3']) release(format, id);
  return keys;
}

export const useDevices = () => afterEach(() => vi.unstubAllGlobals());

export function backupOf(records) {
  onDevice(records);
  return writeBackup();
}

export const restoreText = async (text, joins) => restore(await readBackup(new Blob([text])), joins);

const dataOn = (owner, shelf) =>
  Object.fromEntries(formatsOnShelf(owner).map((format) => [format.name, readerOf(shelf)(format)]));

/** All that the device holds, by learner and record. */
export const contents = () => ({
  ...Object.fromEntries(everyone().map((learner) => [learner.id, dataOn('learner', shelfOf(learner))])),
  device: dataOn('device', readShelf({ owner: 'device' })),
  teacher: dataOn('teacher', readShelf({ owner: 'teacher' })),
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
