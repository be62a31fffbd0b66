import type { ComponentChildren, JSX } from 'preact';
import { differingSwitches, presets } from '../../engine/core';
import type { Move } from '../../engine/core';
import { replyTo } from '../../narration/exercise';
import { pointing } from '../../narration/pointing';
import { tellRules } from '../../narration/rules';
import { tellTask } from '../../narration/tasks';
import type { Exercise } from '../../tutor';
import { Told } from '../stage/ReplyText';
import type { StageFrame } from '../stage/Stage';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';
import { ExerciseStage } from './ExerciseStage';
import type { ExerciseStageProps } from './ExerciseStage';
import { TeacherSays } from './TeacherSays';

export interface PuzzleStageProps
  extends
    StageFrame,
    Pick<ExerciseStageProps<Move>, 'inHand' | 'wasSolved' | 'onward' | 'pointer' | 'aside' | 'actions' | 'remark'> {
  readonly exercise: Exercise;
  /** In place of the goal's own question. */
  readonly task?: string;
  readonly heading: 'h1' | 'h2' | 'h3';
  /** Goes over the task. */
  readonly above?: ComponentChildren;
  /** A line under the task, which stands in for the opening prompt. */
  readonly intro?: ComponentChildren;
  /** It is scored, so nothing leads to the analysis board, which would give the answer. */
  readonly isTest?: boolean;
  /** The answer, for a browser without JavaScript. */
  readonly children?: ComponentChildren;
}

function Task({ exercise, heading: Heading, above, intro, task, wasSolved, inHand }: PuzzleStageProps): JSX.Element {
  const t = useWords();
  const { rules } = exercise;
  const isTicked = inHand.playback.isAtEnd && (wasSolved || inHand.state.tries.attempt.result === 'solved');
  return (
    <>
      {above}
      <Heading class="task">
        {task ?? <Told text={tellTask(t, exercise)} brief={tellTask(pointing(t), exercise)} />}
      </Heading>
      <span class={isTicked ? 'tick' : 'tick unsolved'} role="img" aria-label={t.exercise.solved()}>
        <Icon name="check" />
      </span>
      {intro}
      <TeacherSays exercise={exercise} />
      {!intro && differingSwitches(rules, presets.standard).length > 0 && <p>{tellRules(t, rules)}</p>}
    </>
  );
}

/** An exercise of Kalah, with its task and the tutor's replies. */
export function PuzzleStage({ children, ...props }: PuzzleStageProps): JSX.Element {
  const t = useWords();
  const { exercise, inHand, intro, isTest } = props;
  const { id, rules, position, goal } = exercise;
  const { drill, tries } = inHand.state;
  const isAsked = tries.attempt === drill.start && !tries.hint && !tries.remark;
  return (
    <ExerciseStage
      {...props}
      id={id}
      class="exercise"
      task={<Task {...props} />}
      board={{ hidesOwners: goal.kind === 'ownStore' && tries.attempt.result !== 'solved' && !tries.isShown }}
      reply={intro && isAsked ? undefined : replyTo(t, tries)}
      game={isTest ? undefined : { rules, start: position, actions: [] }}
      after={children}
    />
  );
}
