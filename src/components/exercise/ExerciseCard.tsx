import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Words } from '../../i18n';
import { drillFor, isFinished, newSitting, respond } from '../../tutor';
import type { Exercise, Request, Sitting } from '../../tutor';
import { Button } from '../Button';
import { Icon } from '../Icon';
import { LiveBoard } from '../playback/LiveBoard';
import { usePlayback } from '../playback/usePlayback';
import type { Playback } from '../playback/usePlayback';
import { readerAgainst } from '../telling/players';
import { feedbackFor, tellChoice } from './feedback';

export interface ExerciseCardProps {
  readonly t: Words;
  /** Read once. Give the card a new `key` to set another exercise. */
  readonly exercise: Exercise;
  readonly task: string;
  /** Names the rules, when they are not the standard ones. */
  readonly rulesNote?: string;
  /** Where the task links to. */
  readonly href?: string;
  readonly heading?: 'h1' | 'h2' | 'h3';
  /** Solved on an earlier visit. */
  readonly wasSolved?: boolean;
  /** Called at once after every request, so that not even an instant reload loses what it saves. */
  readonly onChange?: (sitting: Sitting, before: Sitting) => void;
  /** More buttons, ahead of the card's own. */
  readonly actions?: ComponentChildren;
  /** Goes at the foot of the card. */
  readonly children?: ComponentChildren;
  /** Goes after `children`, and may work the card, as a projector's clicker does. */
  readonly remote?: (sitting: Sitting, playback: Playback, ask: (request: Request) => void) => ComponentChildren;
}

export function ExerciseCard(props: ExerciseCardProps): JSX.Element {
  const { t, exercise, task, rulesNote, href, heading: Heading = 'h3', wasSolved, onChange, actions, children } = props;
  const drill = useMemo(() => drillFor(exercise), []);
  const first = useMemo(() => newSitting(drill), []);
  const [sitting, setSitting] = useState(first);
  const { attempt, hint, isShown, chosen } = sitting;
  const playback = usePlayback(attempt.played, attempt.isSownByHand);

  // Two taps can arrive before a render, and the second must build on the first.
  const latest = useRef(sitting);
  const ask = (request: Request): void => {
    const before = latest.current;
    latest.current = respond(drill, before, request);
    setSitting(latest.current);
    onChange?.(latest.current, before);
  };

  const isUntouched = attempt === drill.start;
  const isSpent = isShown || isFinished(attempt);
  // Offered any sooner, it would give a miss away while the stones are still moving.
  const isRetry = isSpent && attempt.result !== 'solved' && playback.isAtEnd;
  const choices = drill.choices.length > 0 && (
    <div class="choices" role="group" aria-label={t.exercise.answers()}>
      {drill.choices.map((choice, index) => (
        <Button isPressed={chosen === index} onClick={() => ask({ choice: index })}>
          {tellChoice(t, choice)}
        </Button>
      ))}
    </div>
  );

  return (
    <article
      id={exercise.id}
      class="card exercise"
      data-result={wasSolved && sitting === first ? 'solved' : attempt.result}
    >
      <header>
        <Heading>{href ? <a href={href}>{task}</a> : task}</Heading>
        <span
          class={wasSolved || attempt.result === 'solved' ? 'tick' : 'tick unsolved'}
          role="img"
          aria-label={t.exercise.solved()}
        >
          <Icon name="check" />
        </span>
        {rulesNote && <p class="rules-note">{rulesNote}</p>}
      </header>
      <LiveBoard
        t={t}
        scene={{ position: attempt.position, hand: attempt.hand, marks: hint?.marks ?? attempt.marks }}
        players={readerAgainst(t, attempt.reader)}
        bottom={attempt.reader}
        tabStops={drill.taps === 'any' ? 'all' : attempt.reader}
        onTap={(cell) => ask({ cell })}
        canTapAhead={!isSpent}
        playback={playback}
        feedback={feedbackFor(t, sitting)}
        choices={choices}
      >
        {actions}
        <Button onClick={() => ask('hint')}>{t.exercise.hint()}</Button>
        <Button onClick={() => ask('show')}>{t.exercise.show()}</Button>
        <Button onClick={() => ask('restart')} isPrimary={isRetry} isDisabled={isUntouched && !hint}>
          {isShown ? t.exercise.tryIt() : isRetry ? t.exercise.retry() : t.exercise.restart()}
        </Button>
      </LiveBoard>
      {children}
      {props.remote?.(sitting, playback, ask)}
    </article>
  );
}
