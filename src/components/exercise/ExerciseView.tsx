import type { ComponentChildren, JSX } from 'preact';
import { differingSwitches, presets } from '../../engine/core';
import type { Words } from '../../i18n';
import { replyTo, tellChoice } from '../../narration/exercise';
import { readerAgainst } from '../../narration/players';
import { tellRules } from '../../narration/rules';
import { tellTask } from '../../narration/tasks';
import { isOutOfHints, isSpent } from '../../tutor';
import { BoardStage } from '../board/BoardStage';
import type { BoardStageProps } from '../board/BoardStage';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import type { Frame } from '../ui/Stage';
import { useWords } from '../ui/useWords';
import { ExerciseActions } from './ExerciseActions';
import type { Onward, Standing } from './ExerciseActions';
import type { ExerciseInHand, ExerciseOptions } from './useExercise';
import './exercise.css';

export interface ExerciseStageProps extends ExerciseOptions, Frame {
  /** In place of the goal's own question. */
  readonly task?: string;
  readonly heading: 'h1' | 'h2' | 'h3';
  /** Goes over the task. */
  readonly above?: ComponentChildren;
  /** A line under the task, which stands in for the opening prompt. */
  readonly intro?: ComponentChildren;
  /** The link to copy. */
  readonly link?: string;
  /** Solved on an earlier visit. */
  readonly wasSolved?: boolean;
  /** Nothing leads to the referee, who would give the answer. */
  readonly isTest?: boolean;
  readonly onward?: Onward;
  /** In place of the usual buttons. */
  readonly actions?: ComponentChildren;
  readonly remark?: ComponentChildren;
  /** The answer, for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

function Task(props: ExerciseStageProps & { readonly isTicked?: boolean }): JSX.Element {
  const t = useWords();
  const { exercise, heading: Heading, intro } = props;
  const { rules } = exercise;
  return (
    <>
      {props.above}
      <Heading class="task">{props.task ?? tellTask(t, exercise)}</Heading>
      <span class={props.isTicked ? 'tick' : 'tick unsolved'} role="img" aria-label={t.exercise.solved()}>
        <Icon name="check" />
      </span>
      {intro}
      {!intro && differingSwitches(rules, presets.standard).length > 0 && <p>{tellRules(t, rules)}</p>}
    </>
  );
}

function Choices({ inHand: { drill, tries, ask, playback } }: { inHand: ExerciseInHand }): JSX.Element {
  const t = useWords();
  const { attempt, isShown, chosen } = tries;
  return (
    <div
      class={attempt.result === 'missed' && playback.isAtEnd ? 'choices missed' : 'choices'}
      role="group"
      aria-label={t.exercise.answers()}
    >
      {drill.choices.map((choice, index) => (
        <Button isPressed={chosen === index && (playback.isAtEnd || !isShown)} onClick={() => ask({ choice: index })}>
          {tellChoice(t, choice)}
        </Button>
      ))}
    </div>
  );
}

function boardOf(
  t: Words,
  { exercise: { goal }, isExample }: ExerciseOptions,
  { drill, tries, ask }: ExerciseInHand,
): BoardStageProps['board'] {
  const { attempt, hint, isShown } = tries;
  return {
    scene: { position: attempt.position, hand: attempt.hand, marks: hint?.marks ?? attempt.marks },
    players: readerAgainst(t, attempt.reader),
    bottom: attempt.reader,
    tabStops: drill.taps === 'any' ? 'all' : attempt.reader,
    playable: drill.taps === 'row' && !isSpent(tries) ? attempt.reader : undefined,
    hidesOwners: goal.kind === 'ownStore' && attempt.result !== 'solved' && !isShown,
    onTap: isExample ? () => undefined : (cell) => ask({ cell }),
  };
}

const standingOf = ({ drill, tries, playback, isUntouched }: ExerciseInHand, isSolved: boolean): Standing => ({
  isSolved,
  isUntouched,
  isShown: tries.isShown,
  isSpent: isSpent(tries),
  isOutOfHints: isOutOfHints(tries),
  isAtStart: tries.attempt === drill.start,
  isAtRest: playback.isAtEnd,
});

/** An exercise on the stage. Whoever holds it can work it too, as a projector's clicker does. */
export function ExerciseView(props: ExerciseStageProps & { readonly inHand: ExerciseInHand }): JSX.Element {
  const t = useWords();
  const { exercise, link, wasSolved, onward, inHand, isScreen, exit, bar, tools, more, remark, intro } = props;
  const { drill, tries, playback, isUntouched } = inHand;
  const { id, rules, position } = exercise;
  const result = wasSolved && isUntouched ? 'solved' : tries.attempt.result;
  const isSolved = result === 'solved' && playback.isAtEnd;
  const isAsked = tries.attempt === drill.start && !tries.hint && !tries.remark;

  return (
    <BoardStage
      {...{ id, result, isScreen, exit, bar, tools, playback, remark, more, link }}
      class="exercise"
      task={<Task {...props} isTicked={isSolved || (wasSolved && playback.isAtEnd)} />}
      board={boardOf(t, props, inHand)}
      underBoard={drill.choices.length > 0 && <Choices inHand={inHand} />}
      reply={intro && isAsked ? undefined : replyTo(t, tries)}
      actions={props.actions ?? <ExerciseActions {...standingOf(inHand, isSolved)} ask={inHand.ask} onward={onward} />}
      game={props.isTest ? undefined : { rules, start: position, actions: [] }}
      after={props.children}
    />
  );
}
