import type { JSX } from 'preact';
import type { Running } from '../../components/assignments/useRun';
import { PuzzleStage } from '../../components/exercise/PuzzleStage';
import type { PuzzleStageProps } from '../../components/exercise/PuzzleStage';
import { LinkButton } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { LESSON_OF, placeOf, themeOf } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { lengthOf } from '../../state/practice/activity';
import type { Round } from '../../state/practice/opening';
import { puzzleRoute } from '../../state/practice/practiceLink';
import type { Exercise } from '../../tutor';

interface Props extends Pick<PuzzleStageProps, 'inHand' | 'bar' | 'children'> {
  readonly running: Running<Round>;
  readonly puzzle: Exercise;
}

/** Why this puzzle is here. */
function labelOf(t: Words, { day, at, secondGoes, repeats, isFinished }: Round, id: string): string {
  if (!themeOf(id)) return t.round.ownGame();
  const isMet = isFinished || secondGoes.includes(id);
  const labels = [
    day && at === 0 ? t.round.ofTheDay() : t.themes.level(placeOf(id)),
    isMet && t.round.secondGo(),
    !isMet && repeats.includes(id) && t.round.repeat(),
  ];
  return labels.filter(Boolean).join(' · ');
}

export function PracticePuzzle({ running: { run, ask }, puzzle, ...stage }: Props): JSX.Element {
  const t = useWords();
  const { id } = puzzle;
  const theme = themeOf(id);
  const isLast = run.isFinished || run.at === lengthOf(run) - 1;
  const links = { link: pathTo(t.locale, puzzleRoute(id)), embed: pathTo(t.locale, `/embed/?puzzle=${id}`) };
  return (
    <PuzzleStage
      {...stage}
      exercise={puzzle}
      heading="h2"
      isScreen
      exit={pathTo(t.locale, '/')}
      above={<p class="puzzle-label">{labelOf(t, run, id)}</p>}
      share={theme && [{ title: t.themes[theme](), ...links }]}
      wasSolved={run.solved.includes(id) && !run.isFinished}
      onward={{ go: () => ask({ kind: 'next' }), label: isLast ? t.round.finish() : undefined }}
      remark={<p class="wait">{t.practice.loading()}</p>}
      more={() =>
        theme && (
          <LinkButton look="quiet" href={pathTo(t.locale, `/learn/${LESSON_OF[theme]}/`)}>
            {t.practice.lesson()}
          </LinkButton>
        )
      }
    />
  );
}
