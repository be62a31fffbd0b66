import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Move } from '../../engine/core';
import { tellChoice } from '../../narration/exercise';
import { readerAgainst } from '../../narration/players';
import type { ExerciseState } from '../../state/exercise/activity';
import { isSpent } from '../../tutor/tries';
import type { ExerciseRequest } from '../../tutor/tries';
import { BoardStage } from '../board/BoardStage';
import type { BoardStageProps } from '../board/BoardStage';
import { Pointer } from '../board/Pointer';
import type { Pointing } from '../board/Pointer';
import { useFrames } from '../board/usePlayback';
import type { Playback } from '../board/usePlayback';
import type { Drawing } from '../game/useGameView';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';
import { ChoicePicture } from './ChoicePicture';
import { ExerciseActions } from './ExerciseActions';
import type { Onward } from './ExerciseActions';
import './exercise.css';

/** An exercise's state, and the ways to work it. */
export interface ExerciseInHand<Played = Move> {
  readonly state: ExerciseState<Played>;
  readonly ask: (request: ExerciseRequest) => void;
  readonly playback: Playback;
}

const NO_MOVES: readonly never[] = [];

/** Shows the moves that the last request set off. */
export function useExercisePlayback<Played>(
  state: ExerciseState<Played> | undefined,
  drawing: Drawing<Played>,
): Playback {
  const { played = NO_MOVES, isSownByHand = false } = state?.tries.attempt ?? {};
  const frames = useMemo(() => drawing.framesOf(played, []), [drawing, played]);
  return useFrames(frames, isSownByHand || state?.isResumed === true);
}

export interface ExerciseStageProps<Played> extends Omit<BoardStageProps, 'board' | 'playback' | 'result'> {
  readonly inHand: ExerciseInHand<Played>;
  readonly board?: Partial<BoardStageProps['board']>;
  /** Solved on an earlier visit. */
  readonly wasSolved?: boolean;
  readonly onward?: Onward;
  readonly pointer?: Pointing;
}

function Choices({ state, ask, playback, hasPointer }: ExerciseInHand<unknown> & { hasPointer: boolean }): JSX.Element {
  const t = useWords();
  const { attempt, isShown, chosen } = state.tries;
  return (
    <div
      class={attempt.result === 'missed' && playback.isAtEnd ? 'choices missed' : 'choices'}
      role="group"
      aria-label={t.exercise.answers()}
    >
      {state.drill.choices.map((choice, index) => (
        <Button isPressed={chosen === index && (playback.isAtEnd || !isShown)} onClick={() => ask({ choice: index })}>
          <ChoicePicture choice={choice} />
          {tellChoice(t, choice)}
        </Button>
      ))}
      {hasPointer && <Pointer class="wandering" />}
    </div>
  );
}

/** An exercise of Kalah or Oware on the stage: its board, its answers, Hint and the way on. */
export function ExerciseStage<Played>(props: ExerciseStageProps<Played>): JSX.Element {
  const t = useWords();
  const { inHand, board, wasSolved, onward, pointer, actions, ...stage } = props;
  const { state, ask, playback } = inHand;
  const { drill, tries, isUntouched } = state;
  const { attempt, hint } = tries;
  const result = wasSolved && isUntouched ? 'solved' : attempt.result;
  const isSolved = result === 'solved' && playback.isAtEnd;

  return (
    <BoardStage
      {...stage}
      {...{ result, playback }}
      board={{
        scene: {
          position: attempt.position,
          hand: attempt.hand,
          marks: stage.reply?.marks ?? hint?.marks ?? attempt.marks,
        },
        players: readerAgainst(t, attempt.reader),
        bottom: attempt.reader,
        tabStops: drill.taps === 'any' ? 'all' : attempt.reader,
        playable: drill.taps === 'row' && !isSpent(tries) ? attempt.reader : undefined,
        onTap: (cell) => ask({ cell }),
        pointer: pointer === 'choices' ? undefined : pointer,
        ...board,
      }}
      underBoard={drill.choices.length > 0 && <Choices {...inHand} hasPointer={pointer === 'choices'} />}
      actions={actions ?? <ExerciseActions {...{ state, ask, onward, isSolved }} isAtRest={playback.isAtEnd} />}
    />
  );
}
