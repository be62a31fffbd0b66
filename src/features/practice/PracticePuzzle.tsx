import type { ComponentChildren, JSX } from 'preact';
import { readAddress, remember } from '../../browser/address';
import { useSaved } from '../../browser/useSaved';
import { ExerciseStage } from '../../components/exercise/ExerciseStage';
import { noteMistake } from '../../components/exercise/mistakes';
import { LinkButton } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import { LESSON_OF, placeOf } from '../../content/puzzles';
import { pathTo } from '../../i18n';
import { records } from '../../storage/registry';
import type { Tries } from '../../tutor';
import { puzzleRoute } from './link';
import { afterMiss, afterSolving, isMissed } from './record';
import type { Found } from './usePuzzle';

interface Props extends Found {
  readonly onNext: () => void;
  readonly above?: ComponentChildren;
  /** A round has its own bar, and asks even a solved puzzle afresh. */
  readonly inRound?: { readonly bar: JSX.Element; readonly isSolved: boolean; readonly note: (tries: Tries) => void };
  readonly children?: ComponentChildren;
}

/** One go at a puzzle, which counts toward the reader's progress. */
export function PracticePuzzle({ puzzle, isBack, isDaily, onNext, above, inRound, children }: Props): JSX.Element {
  const t = useWords();
  const { id, theme } = puzzle;
  const isMastered = useSaved(records.practice, (data) => data.solved.includes(id) && !isMissed(data, id));
  const wasSolved = inRound ? inRound.isSolved : isMastered;

  const record = (tries: Tries, before: Tries): void => {
    const { attempt, isShown } = tries;
    if (!readAddress().search && !readAddress().memory.puzzle) remember({ puzzle: id });
    if (attempt === before.attempt) return;
    inRound?.note(tries);
    if (!wasSolved) noteMistake(puzzle, tries, before);
    if (attempt.result === 'solved') records.practice.update((data) => afterSolving(data, id));
    // Trying other pits once it is solved is curiosity, not a miss.
    else if ((attempt.result === 'missed' || isShown) && !wasSolved)
      records.practice.update((data) => afterMiss(data, id));
  };

  return (
    <ExerciseStage
      exercise={puzzle}
      above={above}
      heading="h2"
      isScreen
      isRemembered
      exit={pathTo(t.locale, '/')}
      link={pathTo(t.locale, puzzleRoute(id))}
      wasSolved={wasSolved && (!isDaily || inRound !== undefined)}
      onChange={record}
      onward={{ go: onNext }}
      bar={
        inRound?.bar ?? (
          <a class="place" href="#themes" title={t.practice.allThemes()}>
            <strong>
              {t.themes[theme]()}
              <Icon name="down" />
            </strong>{' '}
            <small>{isDaily ? t.practice.daily() : t.practice[isBack ? 'placeAgain' : 'place'](placeOf(id))}</small>
          </a>
        )
      }
      remark={<p class="wait">{t.practice.loading()}</p>}
      more={() => (
        <LinkButton look="quiet" href={pathTo(t.locale, `/learn/${LESSON_OF[theme]}/`)}>
          {t.practice.lesson()}
        </LinkButton>
      )}
    >
      {children}
    </ExerciseStage>
  );
}
