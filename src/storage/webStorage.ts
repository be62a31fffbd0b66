// Web storage throws where it is blocked or full, even on being named.
import { followStorage } from './changes';
import { frameStorage, isInGradebook } from './frameStorage';
import type { Keys } from './frameStorage';

type Area = 'localStorage' | 'sessionStorage';

/** A record as it is written, before anything is known of its fields. */
export type Stored = Readonly<Record<string, unknown>>;

/** Keys and their new texts. One with no text is removed. */
export type Writes = Readonly<Record<string, string | undefined>>;

export type WriteResult = 'saved' | 'full' | 'refused';

const storageIn = (area: Area): Keys => (isInGradebook() ? frameStorage() : window[area]);

function attempt<Value>(area: Area, act: (storage: Keys) => Value): Value | undefined {
  followStorage();
  try {
    return act(storageIn(area));
  } catch {
    return undefined;
  }
}

export const readText = (key: string, area: Area = 'localStorage'): string | undefined =>
  attempt(area, (storage) => storage.getItem(key)) ?? undefined;

export const allKeys = (): string[] => attempt('localStorage', Object.keys) ?? [];

/** With no text, it removes the key. */
export function writeText(key: string, text: string | undefined, area: Area = 'localStorage'): WriteResult {
  try {
    if (text === undefined) storageIn(area).removeItem(key);
    else storageIn(area).setItem(key, text);
    return 'saved';
  } catch (error) {
    return (error as Error).name === 'QuotaExceededError' ? 'full' : 'refused';
  }
}

function writeInOrder(writes: readonly [string, string | undefined][]): WriteResult {
  const undoing: [string, string | undefined][] = [];
  for (const [key, text] of writes) {
    const before = readText(key);
    const outcome = writeText(key, text);
    if (outcome !== 'saved') {
      undoing.forEach((write) => writeText(...write));
      return outcome;
    }
    undoing.unshift([key, before]);
  }
  return 'saved';
}

/** Makes every change, or none. */
export function writeAll(writes: Writes): WriteResult {
  const texts = Object.entries(writes).filter(([, text]) => text !== undefined);
  const removals = Object.entries(writes).filter(([, text]) => text === undefined);
  // Nothing goes before its successor is written, unless that is the only way to find room.
  const outcome = writeInOrder([...texts, ...removals]);
  return outcome === 'full' && removals.length > 0 ? writeInOrder([...removals, ...texts]) : outcome;
}

export const removing = (keys: readonly string[]): Writes => Object.fromEntries(keys.map((key) => [key, undefined]));

export const isStored = (value: unknown): value is Stored => value?.constructor === Object;

/** Nothing, unless the text is a JSON object. */
export function parseStored(text = ''): Stored | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isStored(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Safari counts a value double if it has any of these, such as one 🐢. */
const BEYOND_LATIN_1 = /[\u0100-\uffff]/g;

export const isCountedDouble = (text: string): boolean => text.search(BEYOND_LATIN_1) >= 0;

/** JSON in Latin-1 alone. */
export const formatStored = (stored: unknown): string =>
  JSON.stringify(stored).replace(BEYOND_LATIN_1, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const HAS_ASKED = 'laststone:asked-to-persist';

/**
 * Asks the browser not to erase the site's storage. Safari agrees only on the home screen, and plain HTTP cannot ask.
 * Firefox puts the question to the reader, so a tab asks once.
 */
export function askToPersist(): void {
  if (isInGradebook() || readText(HAS_ASKED, 'sessionStorage')) return;
  writeText(HAS_ASKED, 'yes', 'sessionStorage');
  void navigator.storage?.persist();
}

export const isPersisted = async (): Promise<boolean> => (await navigator.storage?.persisted()) ?? false;
