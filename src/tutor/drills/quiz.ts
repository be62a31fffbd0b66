import { leaderOf, otherSide, play, stonesInRow, storeOf, switches } from '../../engine/core';
import type { Move, Rules } from '../../engine/core';
import { afterMoves, firstAttempt } from '../drill';
import type { Choice, Drill, Hint } from '../drill';
import type { Exercise, QuizGoal } from '../exercise';
import { countingHint } from '../hints';
import type { Note } from '../notes';

const fixedChoices = {
  outcome: ['extraTurn', 'capture', 'turnEnds'],
  nextTurn: ['meAgain', 'opponent', 'gameOver'],
  winner: ['iWin', 'theyWin', 'tie'],
} as const;

function rightChoice(kind: QuizGoal['kind'], { position: { board, turn }, summary }: Move): Choice {
  const { mover, captured, extraTurn } = summary;
  switch (kind) {
    case 'outcome':
      if (extraTurn) return { code: 'extraTurn' };
      return { code: captured > 0 ? 'capture' : 'turnEnds' };
    case 'nextTurn':
      if (extraTurn) return { code: 'meAgain' };
      return { code: turn === 'end' ? 'gameOver' : 'opponent' };
    case 'winner':
      if (leaderOf(board) === 'tie') return { code: 'tie' };
      return { code: leaderOf(board) === mover ? 'iWin' : 'theyWin' };
    case 'score':
      return { code: 'score', mine: board[storeOf(mover)], theirs: board[storeOf(otherSide(mover))] };
  }
}

const isSame = (one: Choice, other: Choice): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The rule that a wrong guess about what happens next has missed, where the move alone does not tell it. */
function ruleBehind({ code }: Choice, { position, summary }: Move, { extra }: Rules): Note[] {
  if (summary.ending) return [];
  if (code === 'gameOver') return stonesInRow(position.board, summary.mover) === 0 ? [{ code: 'playsOn' }] : [];
  if (code === 'capture') return summary.landing === 'their-side' ? [{ code: 'captureOnOwnSide' }] : [];
  return (code === 'meAgain' || code === 'extraTurn') && extra !== 'none' ? [{ code: 'onlyStoreRepeats' }] : [];
}

/** The reader picks what a move will do, and then sees it played. */
export function quizDrill({ position, rules }: Exercise, { kind, pit }: QuizGoal): Drill {
  const move = play(position, pit, rules);
  const { from, ending } = move.summary;
  const right = rightChoice(kind, move);

  // Other leftovers rules give the wrong scores, because those are the mistakes that people make.
  const under = (leftovers: (typeof switches.leftovers)[number]): Choice =>
    rightChoice(kind, play(position, pit, { ...rules, leftovers }));
  const choices: Choice[] =
    kind === 'score'
      ? [under('uncounted'), under('owner'), under('emptier')].filter(
          (choice, index, all) => all.findIndex((other) => isSame(choice, other)) === index,
        )
      : fixedChoices[kind].map((code) => ({ code }));
  // Turned by an amount that differs from board to board, so that the right score has no fixed place.
  if (kind === 'score') choices.push(...choices.splice(0, position.board[from] % choices.length));

  const isAboutTheEnd = kind === 'score' || kind === 'winner';
  const mistakeIn = (choice: Choice): Note[] => {
    if (!isAboutTheEnd) return ruleBehind(choice, move, rules);
    if (rules.leftovers !== 'owner') return [];
    if (isSame(choice, under('uncounted'))) return [{ code: 'forgotSweep' }];
    return isSame(choice, under('emptier')) ? [{ code: 'gaveLeftoversAway' }] : [];
  };
  const secondHint: Hint = {
    note: ending ? { code: 'hintLeftovers', count: ending.leftovers } : { code: 'hintLastStone' },
    marks: { from, target: move.summary.last },
  };

  return {
    start: { ...firstAttempt(position, { code: 'tapChoice' }), marks: { from } },
    taps: 'none',
    choices,
    answer(attempt, answer) {
      if (!('choice' in answer)) return { code: 'tapChoice' };
      const choice = choices[answer.choice];
      return isSame(choice, right)
        ? afterMoves(attempt, [move], 'solved', { code: 'right' })
        : afterMoves(attempt, [move], 'missed', { code: 'notQuite' }, ...mistakeIn(choice));
    },
    solution: () =>
      isAboutTheEnd && !ending ? undefined : [{ choice: choices.findIndex((choice) => isSame(choice, right)) }],
    hints: () => [countingHint(move), secondHint],
  };
}
