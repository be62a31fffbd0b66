import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Puzzle } from '../../content/puzzles';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale, Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { Button } from '../../components/ui/Button';
import { Alert, FailureAlert, Retry } from '../../components/ui/Notice';
import { Stage } from '../../components/ui/Stage';
import { goTo } from '../../components/ui/focus';
import { toast } from '../../components/ui/toast';
import { MixedRound } from './MixedRound';
import { PracticePuzzle } from './PracticePuzzle';
import { ThemeList } from './ThemeList';
import { isDone } from './order';
import type { Totals } from './order';
import { practice } from './record';
import type { Refusal } from './search';
import { usePuzzle } from './usePuzzle';
import './practice.css';

interface Props {
  readonly locale: Locale;
  /** The puzzle that is built into the page. */
  readonly first: Puzzle;
  readonly totals: Totals;
  /** Its answer, for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

const tellRefusal = (t: Words, refusal: Refusal): string =>
  refusal.code === 'unknown-puzzle' ? t.practice.unknownPuzzle(refusal) : tellNotationError(t, refusal);

export function Practice({ locale, first, totals, children }: Props): JSX.Element {
  const t = wordsFor(locale);
  const { task, wish, theme, next, follow } = usePuzzle(first, totals);
  const value = task.status === 'done' && !wish?.isRound ? task.value : undefined;
  const [found, refusal] = value && 'code' in value ? [undefined, value] : [value, undefined];

  // Whatever was pressed has gone, or is far down the page.
  useLayoutEffect(() => {
    if (wish?.isAskedFor) goTo(found ? '.stage h2' : task.status === 'working' ? '.stage' : '.stage .main');
  }, [wish, task.status]);

  const moveOn = (from: Puzzle): void => {
    if (isDone(practice.read(), totals, from.theme)) toast(t.practice.themeDone({ theme: t.themes[from.theme]() }));
    next(from);
  };

  const themes = useMemo(
    () => <ThemeList t={t} totals={totals} current={found?.puzzle} onFollow={follow} />,
    [found?.puzzle],
  );

  return (
    <div class="practice">
      {wish?.isRound ? (
        <MixedRound key={wish} {...{ t, totals }} onFollow={follow} />
      ) : found ? (
        <PracticePuzzle key={wish} t={t} {...found} onNext={() => moveOn(found.puzzle)}>
          {!wish && children}
        </PracticePuzzle>
      ) : (
        <Stage
          t={t}
          isScreen
          class={task.status}
          exit={pathTo(locale, '/')}
          task={
            task.status === 'failed' && theme ? (
              <FailureAlert t={t} task={task} text={t.practice.notDownloaded({ theme: t.themes[theme]() })} />
            ) : (
              <Alert>{refusal && tellRefusal(t, refusal)}</Alert>
            )
          }
          reply={task.status === 'working' ? { text: t.practice.loading() } : undefined}
          actions={
            task.status === 'failed' ? (
              <Retry t={t} task={task} />
            ) : (
              refusal && (
                <Button look="main" onClick={() => follow('')}>
                  {t.practice.startAnyway()}
                </Button>
              )
            )
          }
        />
      )}
      {themes}
    </div>
  );
}
