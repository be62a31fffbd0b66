import { renameSync, writeFileSync } from 'node:fs';

/** Saves a book, a line for each board. A script that is stopped meanwhile leaves the last one whole. */
export function saveEntries(file: string, entries: Readonly<Record<string, unknown>>): void {
  const lines = Object.keys(entries)
    .sort()
    .map((key) => `  "${key}": ${JSON.stringify(entries[key])}`);
  writeFileSync(`${file}.new`, `{\n${lines.join(',\n')}\n}\n`);
  renameSync(`${file}.new`, file);
}
