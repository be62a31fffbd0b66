import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { remember, readAddress } from '../../browser/address';
import { savedRecord } from '../../storage/savedRecord';
import { array, number, object, string } from '../../browser/shapes';
import { parseObject } from '../../storage/webStorage';
import { useTask } from '../../browser/useTask';
import { themeOf } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import type { Tries } from '../../tutor';
import { forgetTries } from '../../components/exercise/rememberedTries';
import { loadThemes } from '../../components/exercise/puzzles';
import { FailureAlert, Retry } from '../../components/ui/Notice';
import { Stage } from '../../components/ui/Stage';
import { StepBar } from '../../components/ui/StageBar';
import { goTo } from '../../components/ui/focus';
import { PracticePuzzle } from './PracticePuzzle';
import { RoundResult } from './RoundResult';
import type { Totals } from './order';
import { afterLeaving, practice } from './record';
import { drawRound } from './round';

export interface Round {
  readonly ids: readonly string[];
  /** One past the last is the result. */
  readonly at: number;
  readonly solved: readonly string[];
  /** Missed or shown before they were solved. */
  readonly slipped: readonly string[];
}

const isRound = object<Round>({ ids: array(string), at: number, solved: array(string), slipped: array(string) });

/** As one text, so that a restored backup cannot mix two rounds. */
const unfinished = savedRecord({ name: 'round', owner: 'learner', fields: { round: string }, empty: { round: '' } });

interface Props {
  readonly t: Words;
  readonly totals: Totals;
  readonly onFollow: (search: string) => void;
}

/**
 * Ten puzzles from all the themes, and how they went. The history entry keeps its round, and a new visit takes up
 * one that was left unfinished.
 */
export function MixedRound({ t, totals, onFollow }: Props): JSX.Element {
  const [round, setRound] = useState<Round>(() => {
    const memory = readAddress().memory.round ?? parseObject(unfinished.read().round);
    return isRound(memory)
      ? memory
      : { ids: drawRound(practice.read(), totals, Math.random), at: 0, solved: [], slipped: [] };
  });
  const { ids, at, solved, slipped } = round;
  const change = (changes: Partial<Round>): void => {
    const next = { ...round, ...changes };
    remember({ round: next });
    unfinished.update(() => ({ round: next.at < ids.length ? JSON.stringify(next) : '' }));
    setRound(next);
  };
  useLayoutEffect(() => remember({ round }), []);

  const task = useTask(ids, (all, signal) => loadThemes([...new Set(all.flatMap((id) => themeOf(id) ?? []))], signal));
  const puzzle = task.status === 'done' ? task.value.find(({ id }) => id === ids[at]) : undefined;
  useLayoutEffect(() => goTo('.stage h2'), [at, task.status]);

  const exit = pathTo(t.locale, '/');
  const bar = (
    <a class="place in-round" href="#themes" title={t.practice.allThemes()}>
      <strong>{at < ids.length ? t.round.place({ number: at + 1, total: ids.length }) : t.round.title()}</strong>
      <StepBar at={at} count={ids.length} />
    </a>
  );
  if (at >= ids.length) return <RoundResult {...{ t, round, exit, bar, onFollow }} />;
  if (!puzzle) {
    const failed = task.status === 'failed' && task;
    return (
      <Stage
        {...{ t, exit, bar }}
        isScreen
        class={task.status}
        task={failed && <FailureAlert t={t} task={failed} text={t.round.notDownloaded()} />}
        reply={failed ? undefined : { text: t.practice.loading() }}
        actions={failed && <Retry t={t} task={failed} />}
      />
    );
  }

  const { id } = puzzle;
  const note = ({ attempt, isShown }: Tries): void => {
    if (solved.includes(id)) return;
    if (attempt.result === 'solved') change({ solved: [...solved, id] });
    else if (attempt.result === 'missed' || isShown) change({ slipped: [...slipped, id] });
  };
  const moveOn = (): void => {
    practice.update((data) => afterLeaving(data, id));
    forgetTries();
    change({ at: at + 1 });
  };
  return (
    <PracticePuzzle
      key={id}
      {...{ t, puzzle }}
      inRound={{ bar, isSolved: solved.includes(id), note }}
      onNext={moveOn}
    />
  );
}
