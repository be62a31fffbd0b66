import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useNewLearner } from '../../browser/useSaved';
import { BoardStage } from '../../components/board/BoardStage';
import type { BoardStageProps } from '../../components/board/BoardStage';
import { useFrames } from '../../components/board/usePlayback';
import { ExerciseActions } from '../../components/exercise/ExerciseActions';
import { REDONE, gradeTry } from '../../components/exercise/progress';
import { owareFrames, owareMarks } from '../../components/oware/frames';
import { ShowActions } from '../../components/player/ShowActions';
import { useStepFrame } from '../../components/player/useStepFrame';
import type { Place } from '../../components/player/useStepFrame';
import { useWords, withLocale } from '../../components/ui/useWords';
import { cellOf } from '../../engine/core';
import type { Cell } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellOwareMove, tellOwareRefusal } from '../../narration/oware';
import { readerAgainst } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import type { Marks } from '../../tutor';
import { answerTo, judge } from './judge';
import type { Task, Verdict } from './judge';

interface Try extends Verdict {
  readonly hasHint?: boolean;
  /** The move was the lesson's, and not the reader's. */
  readonly isShown?: boolean;
}

const FRESH: Try = { result: 'open' };

function replyTo(t: Words, { goal }: Task, { result, move, miss, refusal, hasHint, isShown }: Try): Reply {
  if (refusal) return { text: refusal === 'ringed' ? t.tutor.nowTheLanding() : tellOwareRefusal(t, refusal) };
  if (miss) return { tone: 'miss', lead: t.tutor.notQuite(), text: t.oware[miss]() };
  if (!move) return goal && hasHint ? { tone: 'hint', text: t.oware[goal]() } : { text: '' };
  const { text, brief } = tellOwareMove(t, move, readerAgainst(t, 'a'));
  const told = { text, brief: brief || text };
  if (result === 'solved') return { ...told, tone: 'good', lead: t.tutor.right() };
  return goal && isShown ? { ...told, lead: t.exercise.shown() } : told;
}

/** Before a move: the pit in question, or a hint's first stones or landing. */
function marksOn(task: Task, hasHint?: boolean): Marks | undefined {
  const from = task.pit && cellOf('a', task.pit);
  if (!hasHint) return { from };
  const { route = [], target } = owareMarks(answerTo(task));
  return task.pit ? { from, route: route.slice(0, 2), isCounted: true } : { target, label: 'landHere' };
}

function boardOf(t: Words, task: Task, { move, hasHint }: Try, onTap: (cell: Cell) => void): BoardStageProps['board'] {
  const { position, goal, pit } = task;
  return {
    scene: move ? { position: move.position } : { position, marks: marksOn(task, hasHint) },
    name: t.oware.board(),
    players: readerAgainst(t, 'a'),
    tabStops: goal === 'landing' ? 'all' : 'a',
    playable: goal && !pit && !move ? 'a' : undefined,
    onTap: (goal ?? pit) && onTap,
  };
}

interface Props {
  readonly task: Task;
  readonly place: Place;
  readonly children?: ComponentChildren;
}

export const OwareStep = withLocale(function OwareStep({ task, place, children }: Props): JSX.Element {
  const t = useWords();
  const { id, goal, pit } = task;
  const { goOn, hasSteps, ...frame } = useStepFrame(place);
  const [now, setNow] = useState(FRESH);
  const { move, result, hasHint = false, isShown = false } = now;
  const playback = useFrames(
    useMemo(() => owareFrames(move), [move]),
    false,
  );
  const isUntouched = now === FRESH;
  const isSolved = result === 'solved' && playback.isAtEnd;
  useNewLearner(() => setNow(FRESH));
  useEffect(() => listen([REDONE], () => setNow(FRESH)), []);

  function ask(request: 'hint' | 'show' | 'restart'): void {
    if (request !== 'show') return setNow({ ...FRESH, hasHint: request === 'hint' });
    if (goal) gradeTry(id, 'shown');
    setNow({ ...FRESH, move: answerTo(task), isShown: true });
  }

  function tap(cell: Cell): void {
    if (!goal) return ask('show');
    // Once stones have been sown, a tap cannot be meant for the first position.
    if (move) return result === 'solved' ? undefined : ask('restart');
    const verdict = judge(task, cell);
    gradeTry(id, verdict.result);
    setNow({ ...verdict, hasHint });
  }

  const standing = {
    isSolved,
    isShown,
    isUntouched,
    isSpent: move !== undefined,
    isAtStart: !move,
    isAtRest: playback.isAtEnd,
  };
  return (
    <BoardStage
      {...frame}
      {...{ id, playback }}
      class="show"
      result={result}
      task={children}
      board={boardOf(t, task, now, tap)}
      reply={replyTo(t, task, now)}
      actions={
        goal ? (
          <ExerciseActions
            {...standing}
            isOutOfHints={hasHint}
            ask={ask}
            onward={hasSteps ? { go: goOn } : undefined}
          />
        ) : (
          <ShowActions {...{ hasSteps, goOn }} isSeen={!pit || isShown} hasWays={!pit} watch={() => ask('show')} />
        )
      }
    />
  );
});
