import { saveFile } from '../../browser/saveFile';
import { writeBackup } from '../../storage/backup';

/** Sweden writes a date as 2026-12-29, which sorts. */
export const saveBackup = (): void =>
  saveFile(`last-stone-${new Date().toLocaleDateString('sv')}.json`, 'application/json', writeBackup());
