import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameInSentence } from '../../narration/names';
import { MOST_LEARNERS } from '../../storage/learners';
import type { Learner } from '../../storage/records/device';
import { choose } from '../../storage/sharing';
import { Alert } from '../ui/Notice';
import { useWords } from '../ui/useWords';
import '../ui/button.css';
import './learners.css';

interface Props {
  readonly learners: readonly Learner[];
  readonly playing?: string;
  readonly onChosen?: () => void;
  readonly onAdd: () => void;
}

export function LearnerList({ learners, playing, onChosen, onAdd }: Props): JSX.Element {
  const t = useWords();
  const isFull = learners.length >= MOST_LEARNERS;
  const [isRefused, setRefused] = useState(false);
  const pick = ({ id }: Learner): void => {
    const isChosen = choose(id);
    setRefused(!isChosen);
    if (isChosen) onChosen?.();
  };
  return (
    <>
      <Alert>{isRefused && t.learners.notChosen()}</Alert>
      <div class="learner-list">
        {learners.map((learner) => (
          <button
            key={learner.id}
            type="button"
            class={learner.id === playing ? 'button plain chosen' : 'button plain'}
            aria-current={learner.id === playing || undefined}
            onClick={() => pick(learner)}
          >
            <span class="portrait" aria-hidden={learner.name ? true : undefined}>
              {learner.picture}
            </span>
            {nameInSentence(learner.name)}
          </button>
        ))}
        {!isFull && (
          <button key="add" type="button" class="button plain" onClick={onAdd}>
            <span class="portrait" aria-hidden="true">
              +
            </span>
            {t.learners.add()}
          </button>
        )}
      </div>
      {isFull && <p class="help">{t.learners.full({ limit: MOST_LEARNERS })}</p>}
    </>
  );
}
