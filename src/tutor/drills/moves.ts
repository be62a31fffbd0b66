import { legalMoves, pitOf, play, refusalAt } from '../../engine/core';
import type { Move } from '../../engine/core';
import { afterMoves, firstAttempt } from '../drill';
import type { Attempt, Drill, Hint } from '../drill';
import type { Exercise, MoveGoal } from '../exercise';
import { captureHint, countingHint } from '../hints';
import { judgeFor } from './judges';

/** The reader plays their own pits until the goal is met or lost. */
export function moveDrill(exercise: Exercise, goal: MoveGoal): Drill {
  const { position, rules } = exercise;
  const offersNone = goal.kind === 'captureOrNone';
  const start = firstAttempt(position, { code: offersNone ? 'tapPitOrNone' : 'tapPit' });
  const judge = judgeFor(exercise, goal, start.reader);

  const advance = (attempt: Attempt, move: Move): Attempt => {
    const { result, verdict, notes, reply = [] } = judge.rule(move, attempt.line.length + 1);
    return afterMoves(attempt, [move, ...reply], result, verdict, ...notes);
  };

  /** The reader's moves from here to the goal. It looks for a finish at once before it looks deeper. */
  const wayFrom = (attempt: Attempt): Move[] | undefined => {
    const isTaught = (move: Move): number => Number(attempt === start && pitOf(move.summary.from) === goal.taught);
    const tries = legalMoves(attempt.position, rules)
      .sort((one, other) => isTaught(other) - isTaught(one))
      .map((move) => ({ move, next: advance(attempt, move) }));
    const finish = tries.find(({ next }) => next.result === 'solved');
    if (finish) return [finish.move];
    for (const { move, next } of tries) {
      const rest = next.result === 'open' && wayFrom(next);
      if (rest) return [move, ...rest];
    }
    return undefined;
  };

  const sayNone = (): Attempt => {
    const capture = wayFrom(start);
    return capture
      ? afterMoves(start, capture, 'missed', { code: 'thereIsOne' })
      : afterMoves(start, [], 'solved', { code: 'right' }, { code: 'noneIsRight' });
  };

  return {
    start,
    taps: 'row',
    choices: offersNone ? [{ code: 'none' }] : [],
    answer(attempt, answer) {
      if ('choice' in answer) return sayNone();
      const refusal = refusalAt(attempt.position, answer.cell, rules);
      if (refusal) return { code: 'refused', reason: refusal, cell: answer.cell };
      return advance(attempt, play(attempt.position, pitOf(answer.cell), rules));
    },
    solution: () =>
      wayFrom(start)?.map(({ summary }) => ({ cell: summary.from })) ?? (offersNone ? [{ choice: 0 }] : undefined),
    hints(attempt) {
      const next = wayFrom(attempt)?.[0];
      if (!next)
        return offersNone ? [judge.idea, { note: { code: 'hintNoneFits' } }] : [{ note: { code: 'hintStartAgain' } }];
      // A threat or a plan is about the first move.
      const idea = attempt.line.length > 0 && (judge.idea.marks ?? 'plan' in goal) ? [] : [judge.idea];
      const { note, marks } = countingHint(next);
      const last: Hint = { note, marks: { ...marks, target: next.summary.from, label: 'tapHere' } };
      return [...idea, ...nudgeToward(next), last];
    },
  };
}

function nudgeToward(move: Move): Hint[] {
  const { captured, extraTurn, last } = move.summary;
  if (captured > 0) return [captureHint(move, 'hintTarget')];
  return extraTurn ? [{ note: { code: 'hintExtraTurnFirst' }, marks: { target: last, label: 'landHere' } }] : [];
}
