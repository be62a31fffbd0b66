import { describe, expect, test } from 'vitest';
import { assignedLessons } from '../../../src/content/assignedLessons';
import { allCures, showingItems } from '../../../src/content/cures/allCures';
import { CURES, cureIds, mistakeOf } from '../../../src/content/cures/ids';
import { allExercises } from '../../../src/content/exercises';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { FORMS, checkQuestions } from '../../../src/content/rulesCheck';
import { SKILLS, skills } from '../../../src/content/skills';
import { allTwins } from '../../../src/content/twins/allTwins';
import { followUp, followUpParts, lessonOn, seenIn } from '../../../src/features/class/followUp';
import { answersIn, commonest, itemsIn } from '../../../src/features/class/report';
import { mistakesOf, showingFrom, standingIn, standingOn } from '../../../src/features/class/standing';
import { formatAssignment, itemsOf } from '../../../src/state/assignment/assignment';
import { formatCode, markOf, parseCode } from '../../../src/state/assignment/code';
import { curedIn, resultIn } from '../../../src/state/run/outcomes';
import { noteTries } from '../../../src/state/run/tries';
import { tryAs } from '../../../src/tutor/beliefs';
import { MISTAKES, asMistake } from '../../../src/tutor/mistakes';
import { named } from '../support/cards';

const all = [...allCures, ...allTwins, ...allExercises, ...FORMS.flatMap(checkQuestions), ...THEMES.flatMap(puzzlesOf)];
const shows = showingFrom(showingItems());
const setOf = (ids) => ({ kind: 'puzzles', ids, title: '' });

/** What the teacher reads from the code of a learner with this belief. */
function sit(assignment, belief) {
  const items = itemsOf(assignment);
  const run = items.reduce(
    (soFar, { id }) => {
      const exercise = all.find((each) => each.id === id);
      return noteTries(soFar, exercise, tryAs(exercise, belief));
    },
    { solved: [], helped: [] },
  );
  const code = formatCode(assignment, {
    run: 'AAAAA',
    marks: items.map((item) => markOf(item, resultIn(run, item))).join(''),
  });
  return { run, answers: answersIn(items, parseCode(assignment, code)) };
}

describe.each(MISTAKES)('whoever holds %s', (mistake) => {
  const first = setOf(cureIds(mistake, 'traps').slice(0, 1));
  const before = sit(first, mistake).answers;
  const next = setOf(followUp([before], seenIn([formatAssignment(first)], [])));

  test('fails their follow-up, with that diagnosis', () => {
    const { run, answers } = sit(next, mistake);
    expect(commonest([{ answers }]).map(({ diagnosis }) => diagnosis)).toEqual([mistake]);
    expect(standingIn(CURES[mistake].skill, [before, answers], shows)).toBe('weak');
    expect(curedIn(run, next.ids)).toEqual([]);
    expect(next.ids.includes(first.ids[0])).toBe(CURES[mistake].traps === 3);
  });

  test('passes it once they know the rule', () => {
    const { run, answers } = sit(next);
    expect(new Set(answers.map(({ outcome }) => outcome))).toEqual(new Set(['first']));
    expect(standingOn(mistake, [before, answers], shows)).toBe('clear');
    expect(curedIn(run, next.ids)).toEqual([mistake]);
  });

  test('is never called secure in its skill', () => {
    const sets = [
      'check=a',
      'check=b',
      'lessons=setup.one-turn.extra-turn.capture.endgame',
      'puzzles=w116',
      'puzzles=c102.n101.n102.x101',
    ];
    for (const set of sets)
      expect(standingIn(CURES[mistake].skill, [sit(named(set), mistake).answers], shows), set).not.toBe('secure');
  });
});

test('a skill is secure only when each of its mistakes could have shown', () => {
  const standing = (...sets) =>
    standingIn(
      'sow',
      sets.map((set) => sit(set).answers),
      shows,
    );
  const rounds = mistakesOf('sow').map((mistake) => setOf(cureIds(mistake, 'traps').slice(0, 3)));
  expect([standing(named('puzzles=w116')), standing(named('check=a')), standing(...rounds)]).toEqual([
    'unproven',
    'unproven',
    'secure',
  ]);
  expect(standingIn('end', [sit(named('check=a')).answers], shows)).toBe('secure');
});

test('a class’s follow-up has its commonest mistakes first, and a fresh like puzzle for other misses', () => {
  const set = 'puzzles=w301.w101.d203.d116';
  const pupils = ['A133', 'A030', '5000'].map((marks) => answersIn(itemsIn(set), { marks: marks.replace('A', 'C') }));
  const ids = followUp(pupils, seenIn([set], ['puzzles=w116.w117']));
  expect([...new Set(ids.map((id) => mistakeOf(id) ?? id))]).toEqual([
    'fedTheirStore',
    'startedInSamePit',
    'd216',
    'w118',
    'd117',
  ]);
});

const byId = new Map(all.map((exercise) => [exercise.id, exercise]));
const fresh = () => 0;
const assignable = [
  ...itemsOf({ kind: 'lessons', ids: Object.keys(assignedLessons) }),
  ...itemsOf({ kind: 'check', ids: FORMS }),
  ...itemsOf(setOf([...THEMES.flatMap(puzzlesOf), ...allCures, ...allTwins].map(({ id }) => id))),
];

/** What the teacher reads from the mark for this result. */
const answerTo = (item, result) => answersIn([item], { marks: markOf(item, result) });
const UNEXPLAINED = ['missed', 'skipped', 'helped'].map((outcome) => ({ outcome }));

/** Goals that ask the same thing in another way. */
const SAME_AS = { sow: 'landing', winner: 'score' };
/** Filling a board is the same task with any number of stones. */
const rulesOf = ({ goal, rules }) => (goal.kind === 'fill' ? { ...rules, stones: 4 } : rules);
const askedBy = (exercise) => [
  SAME_AS[exercise.goal.kind] ?? exercise.goal.kind,
  exercise.goal.plan,
  rulesOf(exercise),
];

describe.each(SKILLS)('each item on %s', (skill) => {
  const items = assignable.filter((item) => item.skill === skill);

  test('is followed, after a miss, a skip or a hint, by other questions of its skill, goal and rules', () => {
    expect(items.length).toBeGreaterThan(0);
    for (const item of items)
      for (const result of UNEXPLAINED) {
        const ids = followUp([answerTo(item, result)], seenIn([`puzzles=${item.id}`], []));
        expect(
          ids.filter((id) => id !== item.id),
          item.id,
        ).not.toEqual([]);
        expect(itemsIn(formatAssignment(setOf(ids))), item.id).toEqual(ids.map((id) => ({ id, skill })));
        for (const id of ids) expect(askedBy(byId.get(id)), `${item.id} ${id}`).toEqual(askedBy(byId.get(item.id)));
      }
  });

  test('keeps its skill and rules beside the round on any mistake that it shows', () => {
    for (const item of items)
      for (const diagnosis of skills[skill].diagnoses) {
        const ids = followUp([answerTo(item, { outcome: 'missed', diagnosis })], fresh);
        const own = itemsOf(setOf(ids)).filter((each) => each.skill === skill);
        expect(
          own.map(({ id }) => rulesOf(byId.get(id))),
          `${item.id} ${diagnosis}`,
        ).toContainEqual(rulesOf(byId.get(item.id)));
        if (asMistake(diagnosis)) expect(ids.map(mistakeOf)).toContain(diagnosis);
      }
  });
});

test('a follow-up that is too long for one sitting goes on in parts, and loses nothing', () => {
  const lessons = itemsOf({ kind: 'lessons', ids: Object.keys(assignedLessons) });
  const skipped = answersIn(lessons, { marks: '1'.repeat(lessons.length) });

  const rounds = followUpParts([], fresh, MISTAKES);
  expect(rounds.map(({ mistakes }) => mistakes.length)).toEqual([4, 4, 4, 4, 4]);
  expect([...new Set(rounds.flatMap(({ ids }) => ids.map(mistakeOf)))]).toEqual(MISTAKES);

  const likes = followUpParts([skipped], fresh);
  const ids = likes.flatMap((part) => part.ids);
  expect(Math.max(...likes.map((part) => part.ids.length))).toBe(10);
  expect(itemsOf(setOf([...new Set(ids)])).map(({ skill }) => skill)).toEqual(lessons.map(({ skill }) => skill));
});

test.each([
  ['lessons=starving', 'starving/#end-it-now'],
  ['lessons=openings', 'openings/#best-first-turn'],
  ['puzzles=t101', 'starving/'],
  ['puzzles=d101', 'strategy/#guard'],
  ['puzzles=f1901', 'endgame/#sweep'],
  ['puzzles=q0601', 'variants/#play-on'],
  ['check=a', 'setup/'],
])('the first item of %s is taught at %s', (set, place) => expect(lessonOn(itemsIn(set)[0])).toBe(place));
