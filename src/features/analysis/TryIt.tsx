import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PuzzleStage } from '../../components/exercise/PuzzleStage';
import { useExercise } from '../../components/exercise/useExercise';
import { StageName } from '../../components/stage/StageBar';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { goTo } from '../../components/ui/focus';
import { useWords } from '../../components/ui/useWords';
import type { TurningPoint } from '../../tutor/review/turningPoints';

/** A turning point as an exercise: the whole of a better turn. */
export function TryIt({ point, onDone }: { point: TurningPoint; onDone: () => void }): JSX.Element {
  const t = useWords();
  const { exercise, isProved } = point;
  useLayoutEffect(() => goTo('.analysis .stage-task', false), []);
  const bar = (
    <div class="try-it">
      <Button look="quiet" label={t.page.close()} onClick={onDone}>
        <Icon name="close" />
      </Button>
      <StageName>{t.analysis.review()}</StageName>
    </div>
  );
  return (
    <PuzzleStage
      {...{ exercise, bar }}
      inHand={useExercise(exercise)}
      isScreen
      heading="h2"
      task={isProved ? t.review.findBest() : t.review.findFavorite()}
      onward={{ go: onDone, label: t.review.done() }}
    />
  );
}
