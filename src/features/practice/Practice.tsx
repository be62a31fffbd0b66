import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useLayoutEffect } from 'preact/hooks';
import { showContent } from '../../browser/inline/showContent';
import { Downloading } from '../../components/assignments/Downloading';
import { useRun } from '../../components/assignments/useRun';
import { loadPuzzles } from '../../components/exercise/puzzles';
import { Stage } from '../../components/stage/Stage';
import { StageName } from '../../components/stage/StageBar';
import { Button } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { memo } from '../../components/ui/memo';
import { useWords, withLocale } from '../../components/ui/useWords';
import type { Puzzle } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { practiceActivity } from '../../state/practice/activity';
import type { Catalog } from '../../content/puzzles';
import { roundAt } from '../../state/practice/opening';
import type { PracticeRefusal } from '../../state/practice/opening';
import { PracticeBar } from './PracticeBar';
import { PracticePuzzle } from './PracticePuzzle';
import { RoundResult } from './RoundResult';
import { ThemeList } from './ThemeList';
import './practice.css';

const KeptThemeList = memo(ThemeList);

interface Props {
  /** The puzzle that is built into the page. */
  readonly first: Puzzle;
  readonly catalog: Catalog;
  /** Its answer, for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

const tellBadLink = (t: Words, refusal: PracticeRefusal): string =>
  refusal.code === 'unknown-puzzle' ? t.practice.unknownPuzzle(refusal) : tellNotationError(t, refusal);

export const Practice = withLocale(function Practice({ first, catalog, children }: Props): JSX.Element {
  const t = useWords();
  const running = useRun(() => practiceActivity(first, catalog, loadPuzzles));
  const { run, puzzle, inHand, screen, isAskedFor, failed, ask } = running;
  const isOver = run.at >= run.ids.length && !run.refusal;
  const follow = useCallback(
    (search: string) => ask({ kind: 'switch', run: roundAt(search, catalog) }),
    [ask, catalog],
  );
  useLayoutEffect(() => void (screen > 0 && showContent()), [screen]);

  // Whatever was pressed has gone, or is far down the page.
  const waitingAt = (failed ?? run.refusal) ? '.stage .main' : '.stage';
  const heir = puzzle || isOver ? '.stage h2' : waitingAt;
  useLayoutEffect(() => void (isAskedFor && goTo(heir)), [screen, isAskedFor, heir]);

  const exit = pathTo(t.locale, '/');
  const bar = <PracticeBar round={run} />;
  const name = <StageName>{t.site.practice()}</StageName>;

  function stage(): JSX.Element {
    if (run.refusal) {
      const start = (
        <Button look="main" onClick={() => follow('')}>
          {t.practice.startAnyway()}
        </Button>
      );
      return (
        <Stage isScreen exit={exit} bar={name} task={<Alert>{tellBadLink(t, run.refusal)}</Alert>} actions={start} />
      );
    }
    if (isOver) return <RoundResult {...{ running, exit, bar }} onFollow={follow} />;
    if (!puzzle || !inHand) return <Downloading {...{ exit, failed, bar }} text={t.round.notDownloaded()} />;
    return (
      // The puzzle that the build drew stays in place, with any tap that is waiting on it.
      <PracticePuzzle key={puzzle === first && !isAskedFor ? 0 : screen} {...{ running, puzzle, inHand, bar }}>
        {puzzle === first && children}
      </PracticePuzzle>
    );
  }

  return (
    <div class="practice">
      {stage()}
      <KeptThemeList catalog={catalog} onFollow={follow} />
    </div>
  );
});
