import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ExerciseStage } from '../../../components/exercise/ExerciseStage';
import { Button } from '../../../components/ui/Button';
import { goTo } from '../../../components/ui/focus';
import { useWords } from '../../../components/ui/useWords';
import { facing, labelOf } from '../../../engine/core';
import { pathTo } from '../../../i18n';
import type { Words } from '../../../i18n';
import type { Player } from '../../../narration/players';
import type { Theme, TurningPoint } from '../../../tutor/review';

interface Props {
  readonly point: TurningPoint;
  readonly player: Player;
}

const LESSONS = {
  missedCapture: 'capture',
  allowedCapture: 'capture',
  extraTurn: 'extra-turn',
  endgame: 'endgame',
  strategy: 'strategy',
} as const satisfies Record<Theme, string>;

function tellCost(t: Words, { best, got, isProved }: TurningPoint): string {
  const facts = { count: best - got };
  if (!isProved) return t.review.estimatedCost(facts);
  if (best > 0 && got <= 0) return got < 0 ? t.review.winToLoss() : t.review.winToTie();
  return best === 0 ? t.review.tieToLoss() : t.review.provedCost(facts);
}

function tellTask(t: Words, { exercise: { goal }, isProved }: TurningPoint): string {
  if (goal.kind === 'capture') return t.review.findCapture();
  if (goal.kind === 'defend') return t.review.findDefense();
  return isProved ? t.review.findBest() : t.review.findFavorite();
}

/** Says what went wrong without naming the better pit, which is the exercise's answer. */
export function TurningPointCard({ point, player }: Props): JSX.Element {
  const t = useWords();
  const { index, move, theme, capture, isMistake, exercise } = point;
  const [isOpen, setOpen] = useState(false);
  const played = { number: index + 1, name: player.name, pit: labelOf(move.summary.from) };
  const { captured, last } = (capture ?? move).summary;
  const lesson = LESSONS[theme];
  useLayoutEffect(() => goTo(`#${exercise.id} .stage-task`), [isOpen, exercise.id]);

  return (
    <div class="turning-point">
      <h4>
        {player.isReader ? t.review.youSowed(played) : t.review.sowed(played)}{' '}
        <span class={isMistake ? 'verdict mistake' : 'verdict'}>
          {isMistake ? t.review.mistake() : t.review.doubt()}
        </span>
      </h4>
      <p>
        {t.review[theme]({ count: captured, last: labelOf(last), facing: labelOf(facing(last)) })} {tellCost(t, point)}
      </p>
      <div class="actions screen-only">
        <Button isExpanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? t.review.close() : t.review.retry()}
        </Button>
        <a href={pathTo(t.locale, `/learn/${lesson}/`)}>{t.reviewLessons[lesson]()}</a>
      </div>
      {isOpen && <ExerciseStage heading="h3" exercise={exercise} task={tellTask(t, point)} />}
    </div>
  );
}
