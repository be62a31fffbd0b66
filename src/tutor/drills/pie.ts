import { newGame, replay, sideOf } from '../../engine/core';
import type { Action, Pit } from '../../engine/core';
import { afterMoves, firstAttempt } from '../drill';
import type { Choice, Drill } from '../drill';
import type { Exercise } from '../exercise';

const choices: Choice[] = [{ code: 'swap' }, { code: 'stay' }];

/** The rule leaves the choice to the second player, so both answers pass. */
export function pieDrill({ position, rules }: Exercise, opening: readonly Pit[]): Drill {
  const actions = opening.map((pit): Action => ({ kind: 'sow', side: 'a', pit }));
  const opened = replay({ ...newGame(rules, position), actions });
  return {
    start: firstAttempt(opened.position, { code: 'tapChoice' }),
    taps: 'none',
    choices,
    answer(attempt, answer) {
      if (!('choice' in answer)) return { code: 'tapChoice' };
      const swapped = choices[answer.choice].code === 'swap';
      const seated = { ...attempt, reader: sideOf('second', swapped) };
      return afterMoves(seated, [], 'solved', undefined, { code: swapped ? 'swapped' : 'stayed' });
    },
    solution: () => (opened.canSwap ? [{ choice: 0 }] : undefined),
    hints: () => [{ note: { code: 'hintPie' } }],
  };
}
