import { saveFile } from '../../browser/saveFile';
import type { Words } from '../../i18n';
import { writeBackup } from '../../storage/backup';
import type { Classroom } from '../../storage/classes/types';
import { troubles } from '../../storage/held';
import { records } from '../../storage/registry';

/**
 * Resolves to what can truly be said of the file: nothing, if the reader closed the share sheet. Classes that have a
 * PIN are in it only if a page gives them as `unlocked`.
 */
export async function saveBackup(t: Words, unlocked?: Classroom): Promise<string> {
  const classes = await import('../../storage/classes/forBackup').then(
    ({ classesForBackup }) => classesForBackup(unlocked),
    () => 'unread' as const,
  );
  const isWhole = typeof classes === 'object';
  // Sweden writes a date as 2026-12-29, which sorts.
  const file = `last-stone-${new Date().toLocaleDateString('sv')}.json`;
  const handedOver = await saveFile(file, 'application/json', writeBackup(isWhole ? classes.stored : 'withheld'));
  if (handedOver === 'cancelled') return '';
  if (!isWhole) return `${t.backup[handedOver]({ file })} ${t.backup[classes]()}`;
  // With storage full, a note that cannot be written would only be one more thing to warn of.
  if (troubles().every((trouble) => trouble === 'damaged')) records.backedUp.update(() => ({ at: classes.lastChange }));
  return t.backup[handedOver]({ file });
}
