import { authoredExercise } from '../../../src/content/authoring';
import { CELLS, labelOf } from '../../../src/engine';
import { drillFor, noTries, respond } from '../../../src/tutor';

const named = { mine: 6, theirs: 13 };

/** `A3`, `mine` or `theirs` (the stores) is a tap, a number is a choice, and any other word is a request. */
function requestOf(word) {
  if (typeof word === 'number') return { choice: word };
  const cell = named[word] ?? CELLS.find((candidate) => labelOf(candidate) === word);
  return cell === undefined ? word : { cell };
}

export const exerciseOf = (position, goal, rules = {}) => authoredExercise({ id: 'test', position, goal, rules });

export function sit(exercise, ...words) {
  const drill = drillFor(exercise);
  return words.map(requestOf).reduce((tries, request) => respond(drill, tries, request), noTries(drill));
}

/** The result, then every code that the tutor says. */
export function outcome(exercise, ...words) {
  const { attempt, remark } = sit(exercise, ...words);
  const notes = remark ? [remark] : [attempt.verdict, ...attempt.notes];
  return [attempt.result, ...notes.flatMap((note) => note?.code ?? [])].join(' ');
}
