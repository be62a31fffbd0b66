import { saveFile } from '../../browser/saveFile';
import { writeBackup } from '../../storage/backup';
import { troubles } from '../../storage/held';
import { records } from '../../storage/registry';

export function saveBackup(): void {
  // Sweden writes a date as 2026-12-29, which sorts.
  saveFile(`last-stone-${new Date().toLocaleDateString('sv')}.json`, 'application/json', writeBackup());
  // With storage full, a note that cannot be written would only be one more thing to warn of.
  if (troubles().length === 0) records.backedUp.update(() => ({ at: Date.now() }));
}
