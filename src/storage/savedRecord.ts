import { listen } from '../browser/events';
import { CHANGED, STORAGE_EVENTS, keysOfLearner, markLearner, playingId, replaceLearner } from './playing';
import { salvage } from './salvage';
import type { Fields } from '../browser/shapes';
import { PREFIX, RELEASED_PREFIX, ourKeys, parseObject, readText, writeText } from './webStorage';

type Stored = Readonly<Record<string, unknown>>;

interface Format<Data> {
  readonly name: string;
  readonly owner: 'device' | 'learner' | 'teacher';
  readonly fields: Fields<Data>;
  readonly empty: Data;
  /** From version 1 to 2, from 2 to 3, and so on. Adding one raises the record's version. */
  readonly migrations?: readonly ((older: Stored) => Stored)[];
  /** The first release had this record. It keeps that key until its format changes, and is then only read from it. */
  readonly isReleased?: boolean;
}

export interface SavedRecord<Data> {
  readonly empty: Data;
  /** The same object, until the record changes. */
  read(): Data;
  /** Changes what is stored at this moment, which another tab may have written. */
  update(change: (data: Data) => Data): void;
  /** False while a change is held only in memory. */
  isSaved(): boolean;
}

export type Trouble = 'notSaved' | 'damaged';
const troubles = new Set<Trouble>();

/** What could not be written, so that the page still agrees with itself until it is closed. */
const unwritten = new Map<string, unknown>();

const versionOf = (stored?: Stored): number => (typeof stored?.version === 'number' ? stored.version : 1);

/** Keeps a copy of text that did not read, for a later release or a person to mend. Returns whether it is kept. */
function setAside(key: string, text: string): boolean {
  for (let copy = 1; ; copy++) {
    const aside = `${PREFIX}aside:${copy}:${key}`;
    const there = readText(aside);
    if (there === undefined || there === text) return writeText(aside, text);
  }
}

/** One key of `localStorage`. What a newer version wrote reads as `empty`, and is never overwritten. */
export function savedRecord<Data extends object>(format: Format<Data>): SavedRecord<Data> {
  const { name, owner, fields, empty, migrations = [], isReleased } = format;
  const version = migrations.length + 1;
  const firstKey = isReleased ? RELEASED_PREFIX + name : `${PREFIX}${owner}:${name}`;
  /** The key to write, and the one to read until that exists. */
  function keys(): [string, string] {
    const id = owner === 'learner' && playingId();
    const key = id ? keysOfLearner(id) + name : version === 1 ? firstKey : `${PREFIX}${owner}:${name}`;
    return [key, id ? key : firstKey];
  }
  let last: { text?: string; data: Data; isLocked?: boolean } = { data: empty };

  function write(data: Data): boolean {
    const text = JSON.stringify({ ...data, version });
    if (last.isLocked || !writeText(keys()[0], text)) return false;
    last = { text, data };
    return true;
  }

  function load(): Data {
    const [key, older] = keys();
    const text = readText(key) ?? readText(older);
    if (text === last.text) return last.data;
    const stored = parseObject(text);
    last = { text, data: empty, isLocked: versionOf(stored) > version };
    if (text === undefined || last.isLocked) return empty;

    const current = migrations.slice(versionOf(stored) - 1).reduce((older, migrate) => migrate(older), stored ?? {});
    const { data, isWhole } = salvage(current, fields, empty);
    last.data = data;
    if (!isWhole) {
      last.isLocked = !setAside(key, text);
      write(data);
      troubles.add('damaged');
      // Later, since this may be the middle of a render.
      queueMicrotask(() => dispatchEvent(new Event(CHANGED)));
    }
    return data;
  }

  function read(): Data {
    const data = load();
    return (unwritten.get(keys()[0]) as Data | undefined) ?? data;
  }

  function update(change: (data: Data) => Data): void {
    const [key] = keys();
    const data = change(read());
    if (write(data)) {
      unwritten.delete(key);
      markLearner();
    } else {
      unwritten.set(key, data);
      troubles.add('notSaved');
    }
    dispatchEvent(new Event(CHANGED));
  }

  return { empty, read, update, isSaved: () => !unwritten.has(keys()[0]) };
}

/** Clears every record but a teacher's. A released key that a newer version has taken over is not ours to clear. */
export function forgetEverything(): void {
  unwritten.clear();
  const isOurs = (key: string): boolean =>
    key.startsWith(PREFIX) ? !key.startsWith(`${PREFIX}teacher:`) : versionOf(parseObject(readText(key))) === 1;
  replaceLearner(ourKeys().filter(isOurs));
  dispatchEvent(new Event(CHANGED));
}

/** Calls back now, and whenever this tab or another may have changed a record. Returns the way to stop. */
export function watchSaved(listener: () => void): () => void {
  listener();
  return listen(STORAGE_EVENTS, listener);
}

/** Calls back once for each kind of trouble that this page's records meet. */
export function watchTroubles(listener: (trouble: Trouble) => void): void {
  const told = new Set<Trouble>();
  watchSaved(() => {
    for (const trouble of troubles) if (!told.has(trouble) && told.add(trouble)) listener(trouble);
  });
}
