import { describe, expect, test } from 'vitest';
import { assignedLessons } from '../../../src/content/assignedLessons';
import { LESSONS, exercisesOf, findExercise, stepsOf } from '../../../src/content/exercises';
import { checkExercise } from '../../../src/content/exercises/check';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { FORMS, checkQuestions } from '../../../src/content/rulesCheck';
import { RETAUGHT, SKILL_OF, skills } from '../../../src/content/skills';
import { CELLS, play, totalStones } from '../../../src/engine';
import { groupSizes, roundsFor } from '../../../src/features/teachers/print/roundRobin';
import { itemsOf, readAssignment } from '../../../src/state/assignment/assignment';
import { drillFor, noTries, respond } from '../../../src/tutor';
import { diagnosisOf } from '../../../src/tutor/diagnosis';

const named = (query) => readAssignment(query).value;

function firstAnswers(exercise) {
  const drill = drillFor(exercise);
  const answers = [...CELLS.map((cell) => ({ cell })), ...drill.choices.map((_, choice) => ({ choice }))];
  return answers.map((answer) => respond(drill, noTries(drill), answer));
}
const diagnosesOf = (exercise) =>
  [...new Set(firstAnswers(exercise).flatMap((tries) => diagnosisOf(exercise, tries) ?? []))].sort();

describe('the rules check', () => {
  const [a, b] = FORMS.map(checkQuestions);

  test('has two questions on each core rule, each with one right answer', () => {
    expect(itemsOf(named('check=b')).map(({ skill }) => skill)).toEqual(
      ['setup', 'sow', 'extra', 'capture', 'end'].flatMap((skill) => [skill, skill]),
    );
    for (const question of [...a, ...b].map(checkExercise)) {
      expect(totalStones(question.position.board), question.id).toBe(48);
      const results = firstAnswers(question).map(({ attempt }) => attempt.result);
      expect(
        results.filter((result) => result === 'solved'),
        question.id,
      ).toHaveLength(1);
    }
  });

  test('has parallel forms, which differ in their boards', () => {
    const caseOf = ({ goal, position, rules }) => [
      goal.kind,
      goal.pit && goal.kind !== 'facingPit' && play(position, goal.pit, rules).summary.landing,
    ];
    expect([a.length, b.map(caseOf)]).toEqual([10, a.map(caseOf)]);
    a.forEach((one, index) => expect([one.position, one.goal]).not.toEqual([b[index].position, b[index].goal]));
    for (const question of [...a, ...b]) expect(diagnosesOf(question), question.id).not.toEqual([]);
  });
});

describe('misconceptions', () => {
  test.each([
    ['find-your-store', ['wrongStore']],
    ['passing-the-store', ['passedStore']],
    ['nothing-facing', ['nothingFacing', 'repeatsAnywhere']],
    ['their-side', ['capturedOnTheirSide', 'passedStore']],
    ['after-a-capture', ['repeatsAfterCapture']],
    ['final-score', ['forgotSweep', 'gaveLeftoversAway']],
  ])('the wrong answers to %s show %j', (id, expected) => expect(diagnosesOf(findExercise(id))).toEqual(expected));

  test('a code can hold each one that the check, a core lesson or a puzzle shows', () => {
    const items = [
      ...FORMS.flatMap((form) =>
        checkQuestions(form).map((question, index) => [question, itemsOf(named(`check=${form}`))[index].skill]),
      ),
      ...itemsOf(named('lessons=setup.one-turn.extra-turn.capture.endgame')).map(({ id, skill }) => [
        findExercise(id),
        skill,
      ]),
      ...THEMES.flatMap((theme) =>
        puzzlesOf(theme)
          .slice(25, 35)
          .map((puzzle) => [puzzle, SKILL_OF[theme]]),
      ),
    ];
    const lost = items.flatMap(([exercise, skill]) =>
      diagnosesOf(exercise)
        .filter((each) => !skills[skill].diagnoses.includes(each))
        .map((each) => `${skill} ${each}`),
    );
    expect([...new Set(lost)]).toEqual([]);
  });

  test('each is retaught by a real step, and each assigned exercise is in its lesson', () => {
    const places = LESSONS.flatMap((lesson) => [`${lesson}/`, ...stepsOf(lesson).map(({ id }) => `${lesson}/#${id}`)]);
    expect(places).toEqual(
      expect.arrayContaining([...Object.values(RETAUGHT), ...Object.values(skills).map(({ taught }) => taught)]),
    );
    for (const [lesson, items] of Object.entries(assignedLessons))
      expect(exercisesOf(lesson).map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(items)));
  });
});

test('in a round robin everyone meets once, and starts half their games', () => {
  for (let players = 3; players <= 40; players++) {
    const sizes = groupSizes(players);
    expect(sizes.reduce((sum, size) => sum + size)).toBe(players);
    expect(sizes.filter((size) => size < 3 || size > 6)).toEqual([]);
  }
  for (const size of [3, 4, 5, 6]) {
    const rounds = roundsFor(size);
    for (const round of rounds) expect(new Set(round.flat()).size).toBe(size - (size % 2));
    const games = rounds.flat();
    expect([games.length, new Set(games.map((pair) => String([...pair].sort()))).size]).toEqual(
      Array(2).fill((size * (size - 1)) / 2),
    );
    for (let player = 1; player <= size; player++)
      expect(Math.abs(2 * games.filter(([first]) => first === player).length - (size - 1))).toBeLessThanOrEqual(1);
  }
});
