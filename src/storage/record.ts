import { is, number, looseObject, safeParse } from 'valibot';
import type { GenericSchema } from 'valibot';

/** The format of every record. Raising it needs a migration from each earlier version. */
const FORMAT_VERSION = 1;

export const PREFIX = 'last-stone:';
const CHANGE = 'last-stone:change';
const Versioned = looseObject({ version: number() });

/** What could not be written, so that the page still agrees with itself until it is closed. */
const unwritten = new Map<string, unknown>();

export interface SavedRecord<Data> {
  readonly empty: Data;
  read(): Data;
  /** Changes what is stored at this moment, which another tab may have written. */
  update(change: (data: Data) => Data): void;
}

function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

const isNewer = (stored: unknown): boolean => is(Versioned, stored) && stored.version > FORMAT_VERSION;

function tryToWrite(key: string, data: object): boolean {
  if (isNewer(readStored(key))) return false;
  try {
    localStorage.setItem(key, JSON.stringify({ ...data, version: FORMAT_VERSION }));
    return true;
  } catch {
    return false;
  }
}

/** One key of `localStorage`. Anything blocked, corrupt or from a newer version reads as `empty`. */
export function savedRecord<Data extends object>(
  name: string,
  schema: GenericSchema<unknown, Data>,
  empty: Data,
): SavedRecord<Data> {
  const key = PREFIX + name;
  const read = (): Data => {
    const stored = unwritten.get(key) ?? readStored(key);
    const parsed = safeParse(schema, stored);
    return parsed.success && !isNewer(stored) ? parsed.output : empty;
  };
  const update = (change: (data: Data) => Data): void => {
    const data = change(read());
    if (tryToWrite(key, data)) unwritten.delete(key);
    else unwritten.set(key, data);
    dispatchEvent(new Event(CHANGE));
  };
  return { empty, read, update };
}

/** Clears every record, except any that a newer version wrote. */
export function forgetEverything(): void {
  unwritten.clear();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && !isNewer(readStored(key))) localStorage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing to forget.
  }
  dispatchEvent(new Event(CHANGE));
}

/** Calls back now, and whenever this tab or another may have changed a record. Returns the way to stop. */
export function watchSaved(listener: () => void): () => void {
  // A page that comes back from the back-forward cache has missed the other two events.
  const events = [CHANGE, 'storage', 'pageshow'];
  for (const event of events) addEventListener(event, listener);
  listener();
  return () => events.forEach((event) => removeEventListener(event, listener));
}
