import { describe, expect, test } from 'vitest';
import { allCures, showingItems } from '../../../src/content/cures/allCures';
import { CURES, cureIds, mistakeOf } from '../../../src/content/cures/ids';
import { allExercises } from '../../../src/content/exercises';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { FORMS, checkQuestions } from '../../../src/content/rulesCheck';
import { followUp, seenIn } from '../../../src/features/class/followUp';
import { answersIn, commonest, itemsIn } from '../../../src/features/class/report';
import { mistakesOf, showingFrom, standingIn, standingOn } from '../../../src/features/class/standing';
import { formatAssignment, itemsOf } from '../../../src/state/assignment/assignment';
import { formatCode, markOf, parseCode } from '../../../src/state/assignment/code';
import { curedIn, noteTries, resultIn } from '../../../src/state/run/outcomes';
import { tryAs } from '../../../src/tutor/beliefs';
import { MISTAKES } from '../../../src/tutor/mistakes';
import { named } from '../support/cards';

const all = [...allCures, ...allExercises, ...FORMS.flatMap(checkQuestions), ...THEMES.flatMap(puzzlesOf)];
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
