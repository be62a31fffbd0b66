import type { JSX } from 'preact';
import { useSaved } from '../../browser/useLive';
import type { Running } from '../../components/assignments/useRun';
import { PuzzleStage } from '../../components/exercise/PuzzleStage';
import type { PuzzleStageProps } from '../../components/exercise/PuzzleStage';
import { LinkButton } from '../../components/ui/Button';
import { toast } from '../../components/ui/toast';
import { useWords } from '../../components/ui/useWords';
import { LESSON_OF } from '../../content/puzzles';
import type { Theme } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import { wasSolved } from '../../state/practice/activity';
import type { PracticeRun } from '../../state/practice/activity';
import { isDone } from '../../state/practice/order';
import type { Totals } from '../../state/practice/order';
import { puzzleRoute } from '../../state/practice/practiceLink';
import { records } from '../../storage/registry';
import type { Exercise } from '../../tutor';

interface Props extends Pick<PuzzleStageProps, 'inHand' | 'bar' | 'above' | 'children'> {
  readonly running: Running<PracticeRun>;
  readonly puzzle: Exercise;
  readonly theme: Theme;
  readonly totals: Totals;
}

export function PracticePuzzle({ running: { run, ask }, puzzle, theme, totals, ...stage }: Props): JSX.Element {
  const t = useWords();
  const data = useSaved(records.practice);

  function go(): void {
    if (run.set !== 'mixed' && isDone(data, totals, theme)) toast(t.practice.themeDone({ theme: t.themes[theme]() }));
    ask({ kind: 'next' });
  }

  return (
    <PuzzleStage
      {...stage}
      exercise={puzzle}
      heading="h2"
      isScreen
      exit={pathTo(t.locale, '/')}
      share={[
        {
          title: t.themes[theme](),
          link: pathTo(t.locale, puzzleRoute(puzzle.id)),
          embed: pathTo(t.locale, `/embed/?puzzle=${puzzle.id}`),
        },
      ]}
      wasSolved={wasSolved(run, data)}
      onward={{ go }}
      remark={<p class="wait">{t.practice.loading()}</p>}
      more={() => (
        <LinkButton look="quiet" href={pathTo(t.locale, `/learn/${LESSON_OF[theme]}/`)}>
          {t.practice.lesson()}
        </LinkButton>
      )}
    />
  );
}
