import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { saveFile } from '../../browser/saveFile';
import type { Words } from '../../i18n';
import { Button } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { toast } from '../../components/ui/toast';
import { MOST_MEGABYTES, restoreBackup, writeBackup } from '../../storage/backup';
import type { Refusal } from '../../storage/backup';
import { MOST_LEARNERS } from '../../storage/learners';

export function BackupTools({ t }: { t: Words }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<Refusal>();
  const save = (): void =>
    saveFile(`last-stone-${new Date().toLocaleDateString('sv')}.json`, 'application/json', writeBackup());

  async function restore(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const refused = await restoreBackup(file);
    // The same file can then be picked again.
    input.value = '';
    setRefusal(refused);
    if (!refused) toast(t.backup.restored());
  }

  return (
    <section aria-labelledby="backup">
      <div class="heading">
        <h2 id="backup">{t.backup.title()}</h2>
      </div>
      <p class="help">{t.backup.why()}</p>
      <div class="actions">
        <Button onClick={save}>{t.backup.save()}</Button>
        <Button onClick={() => picker.current?.click()}>{t.backup.restore()}</Button>
        <input ref={picker} type="file" hidden onChange={({ currentTarget }) => void restore(currentTarget)} />
      </div>
      <Alert>
        {refusal &&
          `${t.backup[refusal]({ limit: refusal === 'tooBig' ? MOST_MEGABYTES : MOST_LEARNERS })} ${t.backup.unchanged()}`}
      </Alert>
    </section>
  );
}
