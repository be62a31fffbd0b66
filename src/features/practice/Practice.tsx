import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import { showContent } from '../../browser/inline/showContent';
import { useSaved } from '../../browser/useLive';
import { Downloading } from '../../components/assignments/Downloading';
import { useRun } from '../../components/assignments/useRun';
import { WorkOnThis } from '../../components/exercise/WorkOnThis';
import { loadPuzzles } from '../../components/exercise/puzzles';
import { Stage } from '../../components/stage/Stage';
import { StageName } from '../../components/stage/StageBar';
import { Button } from '../../components/ui/Button';
import { Alert } from '../../components/ui/Notice';
import { goTo } from '../../components/ui/focus';
import { memo } from '../../components/ui/memo';
import { useWords, withLocale } from '../../components/ui/useWords';
import { themeOf } from '../../content/puzzles';
import type { Puzzle } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellNotationError } from '../../narration/notation';
import { mistakeToWorkOn } from '../../state/exercise/mistakes';
import { practiceActivity, practiceRunAt } from '../../state/practice/activity';
import type { PracticeRefusal } from '../../state/practice/activity';
import type { Totals } from '../../state/practice/order';
import { records } from '../../storage/registry';
import { PracticeBar } from './PracticeBar';
import { PracticePuzzle } from './PracticePuzzle';
import { RoundResult } from './RoundResult';
import { ThemeList } from './ThemeList';
import './practice.css';

const KeptThemeList = memo(ThemeList);

interface Props {
  /** The puzzle that is built into the page. */
  readonly first: Puzzle;
  readonly totals: Totals;
  /** Its answer, for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

const tellBadLink = (t: Words, refusal: PracticeRefusal): string =>
  refusal.code === 'unknown-puzzle' ? t.practice.unknownPuzzle(refusal) : tellNotationError(t, refusal);

/** An offer to work on a mistake. One that comes up during a puzzle waits below it, so that the board does not move. */
function useOffer(screen: number, hasRoom: boolean): { above?: JSX.Element; below?: JSX.Element } {
  const mistake = useSaved(records.mistakes, mistakeToWorkOn);
  const [wasDue, setWasDue] = useState(false);
  useLayoutEffect(() => setWasDue(Boolean(mistakeToWorkOn(records.mistakes.read()))), [screen]);
  return { [wasDue && hasRoom ? 'above' : 'below']: mistake && <WorkOnThis mistake={mistake} /> };
}

export const Practice = withLocale(function Practice({ first, totals, children }: Props): JSX.Element {
  const t = useWords();
  const running = useRun(() => practiceActivity(first, totals, loadPuzzles));
  const { run, puzzle, inHand, screen, isAskedFor, failed, ask } = running;
  const isRound = run.set === 'mixed';
  const offer = useOffer(screen, puzzle !== undefined && !isRound);
  const follow = useCallback(
    (search: string) => ask({ kind: 'switch', run: practiceRunAt(search, totals) }),
    [ask, totals],
  );
  useLayoutEffect(() => void (screen > 0 && showContent()), [screen]);

  // Whatever was pressed has gone, or is far down the page.
  const waitingAt = (failed ?? run.refusal) ? '.stage .main' : '.stage';
  const heir = (puzzle ?? (isRound && run.at >= run.ids.length)) ? '.stage h2' : waitingAt;
  useLayoutEffect(() => void ((isAskedFor || isRound) && goTo(heir)), [screen, isAskedFor, isRound, heir]);

  const exit = pathTo(t.locale, '/');
  const bar = <PracticeBar run={run} />;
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
    const theme = themeOf(run.ids[run.at] ?? '');
    if (!theme) return <RoundResult {...{ run, exit, bar }} onFollow={follow} />;
    if (!puzzle || !inHand) {
      const text = isRound ? t.round.notDownloaded() : t.practice.notDownloaded({ theme: t.themes[theme]() });
      return <Downloading {...{ exit, failed, text }} bar={isRound ? bar : name} />;
    }
    return (
      // The puzzle that the build drew stays in place, with any tap that is waiting on it.
      <PracticePuzzle
        key={puzzle === first && !isAskedFor ? 0 : screen}
        {...{ running, puzzle, inHand, theme, totals, bar }}
        above={offer.above}
      >
        {puzzle === first && children}
      </PracticePuzzle>
    );
  }

  return (
    <div class="practice">
      {stage()}
      {offer.below}
      <KeptThemeList totals={totals} current={isRound ? undefined : run.ids.at(0)} onFollow={follow} />
    </div>
  );
});
