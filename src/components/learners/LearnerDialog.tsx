import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Words } from '../../i18n';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/TextField';
import { toast } from '../ui/toast';
import {
  LONGEST_NICKNAME,
  PICTURES,
  addLearner,
  anyFreePicture,
  loneLearner,
  newId,
  roster,
} from '../../storage/learners';
import type { Learner } from '../../storage/learners';
import './learners.css';

interface Props {
  readonly t: Words;
  readonly title: string;
  readonly learner: Learner;
  readonly onSave: (learner: Learner) => void;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function LearnerDialog({ t, title, learner, onSave, onClose, children }: Props): JSX.Element {
  const [draft, setDraft] = useState(learner);
  const taken = roster.read().learners.flatMap(({ id, picture }) => (id === learner.id ? [] : picture));
  const save = (): void => onSave({ ...draft, name: draft.name.replace(/\s+/g, ' ').trim() });
  return (
    <Dialog {...{ t, title, onClose }} id="learner" confirm={t.learners.save()} onConfirm={save}>
      <TextField
        label={t.learners.nickname()}
        value={draft.name}
        maxLength={LONGEST_NICKNAME}
        onChange={(name) => setDraft({ ...draft, name })}
      />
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

interface NewProps extends Pick<Props, 't' | 'onClose'> {
  /** What to call whoever has been alone here. */
  readonly loneName?: string;
  readonly onAdded?: () => void;
}

export function NewLearnerDialog({ t, loneName, onAdded, onClose }: NewProps): JSX.Element {
  const others = [...loneLearner(PICTURES[0]), ...roster.read().learners];
  const add = (learner: Learner): void =>
    addLearner(learner, loneName?.slice(0, LONGEST_NICKNAME)) ? onAdded?.() : toast(t.learners.noRoom());
  const learner = { id: newId(), name: '', picture: anyFreePicture(others) };
  return <LearnerDialog {...{ t, onClose, learner }} title={t.learners.add()} onSave={add} />;
}
