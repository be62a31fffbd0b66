import { withRows } from '../../../src/storage/records/classes';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { csvOf } from '../../../src/features/teachers/class/csv';
import { commonest, comparedWith, followUp, needs, reportOn } from '../../../src/features/teachers/class/report';
import { groupSizes, roundsFor } from '../../../src/features/teachers/print/roundRobin';
import { itemsOf, readAssignment } from '../../../src/components/assignments/assignment';
import { assignedLessons } from '../../../src/content/assignedLessons';
import { LESSONS, exercisesOf, findExercise, stepsOf } from '../../../src/content/exercises';
import { checkExercise } from '../../../src/content/exercises/check';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { FORMS, checkQuestions } from '../../../src/content/rulesCheck';
import { RETAUGHT, SKILL_OF, skills } from '../../../src/content/skills';
import { CELLS, play, totalStones } from '../../../src/engine';
import { wordsFor } from '../../../src/i18n';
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

describe('a class', () => {
  const set = 'puzzles=w101.w102.c230';
  const row = (id, name, marks) => ({ id, set, name, marks });
  const rows = [
    row('1', 'Zoë', '550'),
    row('2', '=SUM(A1)', '050'),
    row('3', 'Ana; "B"', '007'),
    row('4', '3-4', '000'),
  ];
  const report = reportOn(named(set), rows, ({ name }) => name);

  test('counts a run once, as far as it has got, and never by its name', () => {
    const [early, late] = [row('1', '', '310'), row('1', 'Red', '200')];
    for (const order of [
      [early, late],
      [late, early],
    ])
      expect(withRows([], order)).toEqual([late]);
    expect(withRows([row('1', '🐢', '200')], [late, row('1', 'Blue', '200')])).toEqual([late]);
    expect(withRows([late], [row('2', 'Red', '200')])).toHaveLength(2);
  });

  test('ranks misconceptions by pupils, and follows up each miss with a new puzzle like it', () => {
    expect(commonest(report).map(({ diagnosis, pupils }) => [diagnosis, pupils.length])).toEqual([
      ['startedInSamePit', 2],
      ['nothingFacing', 1],
    ]);
    expect(needs(report).map(({ skill, pupils }) => [skill, pupils.map(({ row }) => row.id).sort()])).toEqual([
      ['sow', ['1', '2']],
      ['capture', ['3']],
    ]);
    expect(followUp(report)).toEqual(['w103', 'w104', 'c201']);
  });

  test('sets an earlier total beside a pupil whose name is theirs alone', () => {
    const reportOf = (...names) =>
      reportOn(
        named(set),
        names.map((name, id) => row(String(id), name, '050')),
        ({ name }) => name,
      );
    const compared = comparedWith(reportOf('ana', 'Bo', 'Bo', 'Cy'), reportOf('Ana', 'Bo', 'Cy', 'Cy', 'Di'));
    const { data } = Papa.parse(csvOf(wordsFor('en'), '', compared, ','));
    expect(data.map((cells) => cells[2])).toEqual([expect.stringContaining('Check A'), '2', '', '', '', '']);
  });

  test.each([',', ';'])('exports names as text, with accents, between %s', (delimiter) => {
    const csv = csvOf(wordsFor('es'), '+Tarea', report, delimiter);
    const { data } = Papa.parse(csv, { delimiter });
    expect(csv[0]).toBe('\uFEFF');
    expect(
      data
        .slice(1)
        .map(([name]) => name)
        .sort(),
    ).toEqual(["'3-4", "'=SUM(A1)", 'Ana; "B"', 'Zoë']);
    expect(data.at(-1).slice(0, 8)).toEqual(['Zoë', "'+Tarea", '1', '0', '1', 'Fallada', 'Fallada', 'A la primera']);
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
