import { saveFile } from '../../browser/saveFile';
import { writeBackup } from '../../storage/backup';
import { troubles } from '../../storage/held';
import { records } from '../../storage/registry';

/** Returns the name of the file. */
export function saveBackup(): string {
  // Sweden writes a date as 2026-12-29, which sorts.
  const file = `last-stone-${new Date().toLocaleDateString('sv')}.json`;
  saveFile(file, 'application/json', writeBackup());
  // With storage full, a note that cannot be written would only be one more thing to warn of.
  if (troubles().length === 0) records.backedUp.update(() => ({ at: Date.now() }));
  return file;
}
