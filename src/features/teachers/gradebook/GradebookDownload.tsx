import type { JSX } from 'preact';
import { urlOf } from '../../../browser/address/navigation';
import { saveFile } from '../../../browser/saveFile';
import { sayNotLoaded } from '../../../components/share/say';
import { Button } from '../../../components/ui/Button';
import { useWords } from '../../../components/ui/useWords';
import { linkQuery } from '../../../state/assignment/assignment';
import type { Assignment } from '../../../state/assignment/assignment';

export function GradebookDownload({ assignment, title }: { assignment: Assignment; title: string }): JSX.Element {
  const t = useWords();
  async function download(): Promise<void> {
    const { scormPackage } = await import('./scorm');
    const zip = scormPackage(t, assignment, title, urlOf(t.locale, `/embed/set/?${linkQuery(assignment)}`));
    const name = ['last', 'stone', ...(title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, 6)].join('-');
    await saveFile(`${name}.zip`, 'application/zip', zip);
  }
  return (
    <details>
      <summary>{t.gradebook.title()}</summary>
      <p>{t.gradebook.help()}</p>
      <p class="notice loopback">{t.gradebook.loopback()}</p>
      <Button onClick={() => void download().catch(sayNotLoaded)}>{t.gradebook.download()}</Button>
    </details>
  );
}
