import { isOver, legalPits } from '../../engine/core';
import { drillFor, solvedAttempt } from '../../tutor';
import type { Exercise } from '../../tutor';

/** Throws, with a hint for the author, unless the exercise can be played and solved. */
export function checkExercise(exercise: Exercise): Exercise {
  const { id, position, rules, goal } = exercise;
  const fail = (problem: string): never => {
    throw new Error(`The exercise "${id}" ${problem}`);
  };
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id)) fail('needs an id of lower-case words joined by hyphens.');
  if (isOver(position, rules)) fail('starts after the game is over. Put stones in both rows.');
  if ('pit' in goal && goal.kind !== 'facingPit' && !legalPits(position, rules).includes(goal.pit)) {
    fail(`sows pit ${goal.pit}, which is empty. Choose a pit with stones.`);
  }
  if (solvedAttempt(drillFor(exercise))?.result !== 'solved') {
    fail(`has no answer that meets its "${goal.kind}" goal. Change the position or the goal.`);
  }
  return exercise;
}
