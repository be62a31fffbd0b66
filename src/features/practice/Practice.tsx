import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useSaved } from '../../browser/useSaved';
import { WorkOnThis } from '../../components/exercise/WorkOnThis';
import { mistakeToWorkOn } from '../../components/exercise/mistakes';
import { Button } from '../../components/ui/Button';
import { Alert, FailureAlert, Retry } from '../../components/ui/Notice';
import { Stage } from '../../components/ui/Stage';
import { goTo } from '../../components/ui/focus';
import { memo } from '../../components/ui/memo';
import { toast } from '../../components/ui/toast';
import { useWords, withLocale } from '../../components/ui/useWords';
import type { Puzzle } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { records } from '../../storage/registry';
import { MixedRound } from './MixedRound';
import { PracticePuzzle } from './PracticePuzzle';
import { ThemeList } from './ThemeList';
import { isDone } from './order';
import type { Totals } from './order';
import type { Refusal } from './search';
import { usePuzzle } from './usePuzzle';
import type { Visit } from './usePuzzle';
import './practice.css';

const KeptThemeList = memo(ThemeList);

interface Props {
  /** The puzzle that is built into the page. */
  readonly first: Puzzle;
  readonly totals: Totals;
  /** Its answer, for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

const tellRefusal = (t: Words, refusal: Refusal): string =>
  refusal.code === 'unknown-puzzle' ? t.practice.unknownPuzzle(refusal) : tellNotationError(t, refusal);

interface WaitingProps extends Pick<Visit, 'task' | 'theme' | 'follow'> {
  readonly refusal?: Refusal;
}

/** The stage while there is no puzzle on it: one is on its way, did not come, or does not exist. */
function NoPuzzle({ task, theme, refusal, follow }: WaitingProps): JSX.Element {
  const t = useWords();
  const failed = task.status === 'failed' && task;
  return (
    <Stage
      isScreen
      class={task.status}
      exit={pathTo(t.locale, '/')}
      task={
        failed && theme ? (
          <FailureAlert task={failed} text={t.practice.notDownloaded({ theme: t.themes[theme]() })} />
        ) : (
          <Alert>{refusal && tellRefusal(t, refusal)}</Alert>
        )
      }
      reply={task.status === 'working' ? { text: t.practice.loading() } : undefined}
      actions={
        <>
          {failed && <Retry task={failed} />}
          {refusal && (
            <Button look="main" onClick={() => follow('')}>
              {t.practice.startAnyway()}
            </Button>
          )}
        </>
      }
    />
  );
}

/** An offer to work on a mistake. One that comes up during a puzzle waits below it, so that the board does not move. */
function useOffer(wish: Visit['wish'], hasPuzzle: boolean): { above?: JSX.Element; below?: JSX.Element } {
  const mistake = useSaved(records.mistakes, mistakeToWorkOn);
  const [wasDue, setWasDue] = useState(false);
  useLayoutEffect(() => setWasDue(Boolean(mistakeToWorkOn(records.mistakes.read()))), [wish]);
  return { [wasDue && hasPuzzle ? 'above' : 'below']: mistake && <WorkOnThis mistake={mistake} /> };
}

export const Practice = withLocale(function Practice({ first, totals, children }: Props): JSX.Element {
  const t = useWords();
  const { task, wish, theme, next, follow } = usePuzzle(first, totals);
  const isRound = wish?.isRound;
  const value = task.status === 'done' && !isRound ? task.value : undefined;
  const [found, refusal] = value && 'code' in value ? [undefined, value] : [value, undefined];
  const puzzle = found?.puzzle;
  const offer = useOffer(wish, puzzle !== undefined);

  // Whatever was pressed has gone, or is far down the page.
  const waitingAt = task.status === 'working' ? '.stage' : '.stage .main';
  const heir = found ? '.stage h2' : waitingAt;
  useLayoutEffect(() => void (wish?.isAskedFor && goTo(heir)), [wish, heir]);

  const moveOn = (from: Puzzle): void => {
    if (isDone(records.practice.read(), totals, from.theme))
      toast(t.practice.themeDone({ theme: t.themes[from.theme]() }));
    next(from);
  };

  return (
    <div class="practice">
      {isRound && <MixedRound key={wish} totals={totals} onFollow={follow} />}
      {found && (
        <PracticePuzzle key={wish} {...found} above={offer.above} onNext={() => moveOn(found.puzzle)}>
          {!wish && children}
        </PracticePuzzle>
      )}
      {!isRound && !found && <NoPuzzle {...{ task, theme, refusal, follow }} />}
      {offer.below}
      <KeptThemeList totals={totals} current={puzzle} onFollow={follow} />
    </div>
  );
});
