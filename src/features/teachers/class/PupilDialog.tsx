import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../../components/assignments/runs';
import { Checkbox } from '../../../components/ui/Checkbox';
import { Dialog } from '../../../components/ui/Dialog';
import { TextField } from '../../../components/ui/TextField';
import { useWords } from '../../../components/ui/useWords';
import { nameInSentence } from '../../../narration/names';
import { tidyName } from './reading';
import { changeClass, isSameRun } from './record';
import type { Pupil } from './report';

/** One pupil's misses, and the way to put their name right or take their result out. */
export function PupilDialog({ pupil, onClose }: { pupil: Pupil; onClose: () => void }): JSX.Element {
  const t = useWords();
  const [name, setName] = useState(pupil.row.name);
  const [isRemoved, setRemoved] = useState(false);
  const save = (): void =>
    changeClass((current) => ({
      ...current,
      rows: isRemoved
        ? current.rows.filter((row) => !isSameRun(row, pupil.row))
        : current.rows.map((row) => (isSameRun(row, pupil.row) ? { ...row, name: tidyName(name) } : row)),
    }));
  return (
    <Dialog
      onClose={onClose}
      id="pupil"
      title={nameInSentence(pupil.name)}
      confirm={t.learners.save()}
      onConfirm={save}
    >
      <ol class="pupil-misses" tabIndex={-1} autofocus>
        {pupil.results.map(
          ({ outcome, diagnosis }, index) =>
            outcome !== 'first' && (
              <li value={index + 1}>
                <strong>{t.grid[outcome]()}.</strong> {diagnosis && t.diagnoses[diagnosis]()}
              </li>
            ),
        )}
      </ol>
      <TextField label={t.grid.pupil()} value={name} maxLength={LONGEST_NAME} onChange={setName} />
      <Checkbox label={t.grid.remove()} isChecked={isRemoved} onChange={setRemoved} />
    </Dialog>
  );
}
