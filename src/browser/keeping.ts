import { CHANGED } from '../storage/playing';
import { readText, removeText, writeText } from '../storage/webStorage';

/** Keys and their new texts. One with no text is removed. */
export type Writes = Readonly<Record<string, string | undefined>>;

function put([key, text]: [string, string | undefined]): boolean {
  if (text !== undefined) return writeText(key, text);
  removeText(key);
  return true;
}

/** Makes every change, in order, or none. Returns whether they were made. */
export function writeAll(writes: Writes): boolean {
  const before = Object.keys(writes).map((key): [string, string | undefined] => [key, readText(key)]);
  const isWritten = Object.entries(writes).every(put);
  // Backwards, so that there is room again for whatever was removed.
  if (!isWritten) before.reverse().forEach(put);
  dispatchEvent(new Event(CHANGED));
  return isWritten;
}

/** Safari erases a site's storage after a week without a visit, unless it agrees to this. Plain HTTP cannot ask. */
export const askToPersist = (): void => void navigator.storage?.persist();
