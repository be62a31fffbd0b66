import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Words } from '../../i18n';
import { drillFor, isFinished, noTries, respond } from '../../tutor';
import type { Exercise, ExerciseRequest, Tries } from '../../tutor';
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
  readonly onChange?: (tries: Tries, before: Tries) => void;
  /** More buttons, ahead of the card's own. */
  readonly actions?: ComponentChildren;
  /** Goes at the foot of the card. */
  readonly children?: ComponentChildren;
  /** Goes after `children`, and may work the card, as a projector's clicker does. */
  readonly remote?: (tries: Tries, playback: Playback, ask: (request: ExerciseRequest) => void) => ComponentChildren;
}

export function ExerciseCard(props: ExerciseCardProps): JSX.Element {
  const { t, exercise, task, rulesNote, href, heading: Heading = 'h3', wasSolved, onChange, actions, children } = props;
  const drill = useMemo(() => drillFor(exercise), []);
  const first = useMemo(() => noTries(drill), []);
  const [tries, setTries] = useState(first);
  const { attempt, hint, isShown, chosen } = tries;
  const playback = usePlayback(attempt.played, attempt.isSownByHand);

  // Two taps can arrive before a render, and the second must build on the first.
  const latest = useRef(tries);
  const ask = (request: ExerciseRequest): void => {
    const before = latest.current;
    latest.current = respond(drill, before, request);
    setTries(latest.current);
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
      data-result={wasSolved && tries === first ? 'solved' : attempt.result}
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
        feedback={feedbackFor(t, tries)}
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
      {props.remote?.(tries, playback, ask)}
    </article>
  );
}
