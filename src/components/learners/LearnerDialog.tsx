import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pick } from '../../engine/random';
import { newId } from '../../storage/ids';
import { LONGEST_NICKNAME, PICTURES, everyone, freePictures, sharers, withOwnPictures } from '../../storage/learners';
import { foldName } from '../../storage/names';
import type { Learner } from '../../storage/records/device';
import { addLearner } from '../../storage/sharing';
import { Dialog } from '../ui/Dialog';
import { Alert } from '../ui/Notice';
import { TextField } from '../ui/TextField';
import { toast } from '../ui/toast';
import { useWords } from '../ui/useWords';
import './learners.css';

interface Props {
  readonly title: string;
  readonly learner: Learner;
  /** What to call whoever has been alone here. */
  readonly loneName?: string;
  readonly onSave: (learner: Learner) => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function LearnerDialog({ title, learner, loneName = '', onSave, onClose, children }: Props): JSX.Element {
  const t = useWords();
  const [draft, setDraft] = useState(learner);
  const others = sharers().filter(({ id }) => id !== learner.id);
  const taken = others.map(({ picture }) => picture);
  const names = [...others.map(({ name }) => name), loneName].filter(Boolean);
  const isNameTaken = names.some((name) => foldName(name) === foldName(draft.name));
  const save = (): void => onSave({ ...draft, name: draft.name.replace(/\s+/g, ' ').trim() });
  return (
    <Dialog title={title} onClose={onClose} id="learner" confirm={t.learners.save()} onConfirm={save}>
      <TextField
        label={t.learners.nickname()}
        value={draft.name}
        maxLength={LONGEST_NICKNAME}
        onChange={(name) => setDraft({ ...draft, name })}
      />
      <Alert>{isNameTaken && t.learners.nameTaken()}</Alert>
      <fieldset class="pictures">
        <legend>{t.learners.picture()}</legend>
        {PICTURES.filter((picture) => !taken.includes(picture)).map((picture) => (
          <label>
            <input
              type="radio"
              name="picture"
              checked={picture === draft.picture}
              onChange={() => setDraft({ ...draft, picture })}
            />
            {picture}
          </label>
        ))}
      </fieldset>
      {children}
    </Dialog>
  );
}

interface NewProps extends Pick<Props, 'onClose' | 'loneName'> {
  readonly onAdded?: () => void;
}

export function NewLearnerDialog({ loneName, onAdded, onClose }: NewProps): JSX.Element {
  const t = useWords();
  const free = freePictures(withOwnPictures(everyone()));
  const add = (learner: Learner): void =>
    addLearner(learner, loneName?.slice(0, LONGEST_NICKNAME)) ? onAdded?.() : toast(t.learners.noRoom());
  // By chance, so that nameless pupils on different tablets seldom look alike in their teacher's grid.
  const learner = { id: newId(), name: '', picture: pick(free, Math.random) };
  return <LearnerDialog {...{ onClose, learner, loneName }} title={t.learners.add()} onSave={add} />;
}
