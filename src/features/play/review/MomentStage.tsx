import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BoardStage } from '../../../components/board/BoardStage';
import type { Onward } from '../../../components/exercise/ExerciseActions';
import { PuzzleStage } from '../../../components/exercise/PuzzleStage';
import { useExercise } from '../../../components/exercise/useExercise';
import { Button, LinkButton } from '../../../components/ui/Button';
import { goTo } from '../../../components/ui/focus';
import { useWords } from '../../../components/ui/useWords';
import { labelOf } from '../../../engine/core';
import { pathTo } from '../../../i18n';
import { readerAgainst } from '../../../narration/players';
import type { Player } from '../../../narration/players';
import { tellRetry, tellReviewMoment } from '../../../narration/review';
import type { ReviewMoment } from '../../../narration/review';
import type { Theme } from '../../../tutor/review';

interface Props {
  readonly moment: ReviewMoment;
  readonly player: Player;
  readonly bar: JSX.Element;
  readonly chart: ComponentChildren;
  /** Absent until it is known what comes next. */
  readonly onward?: Onward;
}

const LESSONS = {
  missedCapture: 'capture',
  allowedCapture: 'capture',
  extraTurn: 'extra-turn',
  endgame: 'endgame',
  strategy: 'strategy',
} as const satisfies Record<Theme, string>;

/** One moment of a review on the board, and then as an exercise. */
export function MomentStage({ moment, player, bar, chart, onward }: Props): JSX.Element {
  const t = useWords();
  const { index, move, exercise } = moment;
  const { mover, from } = move.summary;
  const inHand = useExercise(exercise);
  const [isTrying, setTrying] = useState(false);
  useLayoutEffect(() => goTo('#review .stage-task'), [isTrying]);

  const lesson = 'theme' in moment && LESSONS[moment.theme];
  const more = (): ComponentChildren =>
    lesson && (
      <LinkButton look="quiet" href={pathTo(t.locale, `/learn/${lesson}/`)}>
        {t.reviewLessons[lesson]()}
      </LinkButton>
    );
  if (isTrying)
    return (
      <PuzzleStage {...{ exercise, inHand, bar, more, onward }} isScreen heading="h2" task={tellRetry(t, moment)} />
    );

  const told = tellReviewMoment(t, moment);
  const played = t.review.played({ number: index + 1, pit: labelOf(from) });
  const pointed = t.review.pointed({ pit: labelOf(told.marks?.from ?? from) });
  return (
    <BoardStage
      {...{ bar, more }}
      isScreen
      class="review"
      task={
        <>
          {chart}
          <p>
            {player.isReader
              ? t.review.moveNumber({ number: index + 1 })
              : t.review.moveBy({ number: index + 1, name: player.name })}
          </p>
        </>
      }
      playback={inHand.playback}
      board={{
        scene: { position: move.before, marks: told.marks },
        players: readerAgainst(t, mover),
        bottom: mover,
        isInGame: true,
        onTap(cell) {
          setTrying(true);
          inHand.ask({ cell });
        },
      }}
      reply={{ ...told, text: `${played} ${pointed} ${told.text}`, brief: told.text }}
      game={{ rules: exercise.rules, start: move.before, actions: [] }}
      actions={
        <>
          <Button onClick={() => setTrying(true)}>{t.review.retry()}</Button>
          <Button look="main" isDisabled={!onward} onClick={() => onward?.go()}>
            {onward?.label ?? t.exercise.next()}
          </Button>
        </>
      }
    />
  );
}
