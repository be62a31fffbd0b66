import { saveFile } from '../../browser/saveFile';
import type { Words } from '../../i18n';
import { writeBackup } from '../../storage/backup';
import { troubles } from '../../storage/held';
import { lastChange } from '../../storage/records/classes';
import { records } from '../../storage/registry';

/** Resolves to what can truly be said of the file: nothing, if the reader closed the share sheet. */
export async function saveBackup(t: Words): Promise<string> {
  // Sweden writes a date as 2026-12-29, which sorts.
  const file = `last-stone-${new Date().toLocaleDateString('sv')}.json`;
  const at = lastChange(records.classes.read());
  const handedOver = await saveFile(file, 'application/json', writeBackup());
  if (handedOver === 'cancelled') return '';
  // With storage full, a note that cannot be written would only be one more thing to warn of.
  if (troubles().every((trouble) => trouble === 'damaged')) records.backedUp.update(() => ({ at }));
  return t.backup[handedOver]({ file });
}
