import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { readAddress, remember } from '../../browser/address';
import { useTask } from '../../browser/useTask';
import { loadThemes } from '../../components/exercise/puzzles';
import { forgetTries } from '../../components/exercise/rememberedTries';
import { FailureAlert, Retry } from '../../components/ui/Notice';
import { Stage } from '../../components/ui/Stage';
import { StepBar } from '../../components/ui/StageBar';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import { themeOf } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import { records } from '../../storage/registry';
import { parseStored } from '../../storage/webStorage';
import type { Tries } from '../../tutor';
import { PracticePuzzle } from './PracticePuzzle';
import { RoundResult } from './RoundResult';
import type { Totals } from './order';
import { afterLeaving } from './record';
import { drawRound } from './round';

export interface Round {
  readonly ids: readonly string[];
  /** One past the last is the result. */
  readonly at: number;
  readonly solved: readonly string[];
  /** Missed or shown before they were solved. */
  readonly slipped: readonly string[];
}

const idList = v.array(v.string());
const roundSchema = v.object({ ids: idList, at: v.number(), solved: idList, slipped: idList });

interface Props {
  readonly totals: Totals;
  readonly onFollow: (search: string) => void;
}

/**
 * Ten puzzles from all the themes, and how they went. The history entry remembers its round, and a new visit takes up
 * one that was left unfinished.
 */
export function MixedRound({ totals, onFollow }: Props): JSX.Element {
  const t = useWords();
  const [round, setRound] = useState<Round>(() => {
    const memory = readAddress().memory.round ?? parseStored(records.round.read().round);
    return v.is(roundSchema, memory)
      ? memory
      : { ids: drawRound(records.practice.read(), totals, Math.random), at: 0, solved: [], slipped: [] };
  });
  const { ids, at, solved, slipped } = round;
  const change = (changes: Partial<Round>): void => {
    const next = { ...round, ...changes };
    remember({ round: next });
    records.round.update(() => ({ round: next.at < ids.length ? JSON.stringify(next) : '' }));
    setRound(next);
  };
  useLayoutEffect(() => remember({ round }), [round]);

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
  if (at >= ids.length) return <RoundResult {...{ round, exit, bar, onFollow }} />;
  if (!puzzle) {
    const failed = task.status === 'failed' && task;
    return (
      <Stage
        exit={exit}
        bar={bar}
        isScreen
        class={task.status}
        remark={failed && <FailureAlert task={failed} text={t.round.notDownloaded()} />}
        reply={failed ? undefined : { text: t.practice.loading() }}
        actions={failed && <Retry task={failed} />}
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
    records.practice.update((data) => afterLeaving(data, id));
    forgetTries();
    change({ at: at + 1 });
  };
  return (
    <PracticePuzzle key={id} puzzle={puzzle} inRound={{ bar, isSolved: solved.includes(id), note }} onNext={moveOn} />
  );
}
