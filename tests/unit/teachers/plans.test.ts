import { describe, expect, test } from 'vitest';
import { allExercises } from '../../../src/content/exercises';
import { tallyOf } from '../../../src/content/experiment';
import { labelOf, legalMoves, play, presets, totalStones } from '../../../src/engine';
import { play as playOware } from '../../../src/engine/oware';
import { keyTo, questionOf, slidesIn } from '../../../src/features/unit/period';
import { periodsOf } from '../../../src/features/unit/periods';
import { OWARE_PLAN, PLANS, SOURCES, WEEK } from '../../../src/features/unit/plans';
import { wordsFor } from '../../../src/i18n';
import { partOf } from '../../../src/i18n/catalogs';
import { localesWith } from '../support/languages';
import { readAssignment } from '../../../src/state/assignment/assignment';
import { BANDS, ROOMS } from '../../../src/storage/records/unit';

const TITLES = new Proxy({}, { get: (_, id) => id });
const periodOf = (plan, band, locale = 'en') => periodsOf(wordsFor(locale), plan, TITLES)[band];
const questionsIn = ({ slides, sheet }) => [...slides.flatMap(({ question }) => question ?? []), ...sheet];
const keysOf = (plan, band) => {
  const period = periodOf(plan, band);
  return [questionOf(period, 'problem'), ...period.sheet, questionOf(period, 'exit')].map(keyTo);
};

/** Left to right, which is right for every equation here. */
const valueOf = (side) =>
  [...`+ ${side}`.matchAll(/([+−×÷]) \[?(\d+)/g)].reduce(
    (value, [, sign, n]) => ({ '+': value + +n, '−': value - n, '×': value * n, '÷': value / n })[sign],
    0,
  );

describe.each(PLANS.flatMap((plan) => BANDS.map((band) => [plan, band])))('%s for %s', (plan, band) => {
  const period = periodOf(plan, band);

  test.each(ROOMS)('fills its time exactly with %s', (room) => {
    const slides = slidesIn(period, room);
    expect(slides.reduce((sum, { minutes }) => sum + minutes[room], 0)).toBe(parseInt(plan) || 45);
    expect(slides.map(({ id }) => id)).toEqual(expect.arrayContaining(['opener', 'problem', 'game', 'exit']));
    expect(slides.some(({ kind }) => kind === 'assignment')).toBe(room === 'stations');
  });

  test('has true equations, whole boards and a real assignment', () => {
    for (const { equation = '0 = 0', position, shows } of questionsIn(period)) {
      const [left, right] = equation.split(' = ').map(valueOf);
      expect(left, equation).toBe(right);
      if (position) expect(totalStones(position.board) % 12).toBe(0);
      if (shows) expect(Math.min(...shows.position.board)).toBeGreaterThanOrEqual(0);
    }
    expect(plan === OWARE_PLAN || readAssignment(period.assignment).ok).toBe(true);
  });

  test('has answers that the board then shows', () => {
    const { opener, problem, sheet, exit } = SOURCES[plan][band];
    const asked = [opener, problem, exit, ...sheet];
    const worked = [
      period.slides[0].question,
      questionOf(period, 'problem'),
      questionOf(period, 'exit'),
      ...period.sheet,
    ];
    const shown = worked.map(({ shows }, index) => {
      if (!shows?.pit) return '';
      const { summary, position } =
        plan === OWARE_PLAN ? playOware(shows.position, shows.pit) : play(shows.position, shows.pit, period.rules);
      const place = summary.last === 6 ? 'Your store' : labelOf(summary.last);
      return {
        landing: place,
        lap: place,
        owareLanding: place,
        owareLap: place,
        owareCapture: summary.chain?.length > 1 && `${summary.captured} stones`,
        needs: summary.extraTurn && `${summary.sown} stone`,
        byPattern: summary.extraTurn && `${summary.sown} stone`,
        extra: summary.extraTurn && labelOf(summary.from),
        pattern:
          legalMoves(shows.position, period.rules).filter((move) => move.summary.extraTurn).length === 6 && 'A pit',
        again: summary.extraTurn ? 'Yes' : 'No',
        capture: summary.captured > 0 && `${position.board[6]} stones`,
        isCapture: summary.captured > 0 ? 'Yes' : 'No',
        sweep: position.turn === 'end' && `${position.board[13]} stones`,
      }[asked[index].kind];
    });
    expect(worked.map(({ answer }, index) => answer.slice(0, shown[index].length))).toEqual(shown);
  });

  test('anticipates three answers to its problem', () =>
    expect(new Set(questionOf(period, 'problem').replies.map(({ says }) => says)).size).toBe(3));

  test('has a sheet whose answers all differ, and neither rise nor fall', () => {
    const keys = keysOf(plan, band);
    expect(new Set(keys).size).toBe(keys.length);
    const numbers = period.sheet.map(({ answer }) => Number(/\d+/.exec(answer)?.[0]));
    const steps = numbers.slice(1).map((each, index) => Math.sign(each - numbers[index]));
    if (WEEK.includes(plan)) expect(new Set(steps).size).toBeGreaterThan(1);
    expect(period.sheet.map(({ answer }) => answer)).not.toContain('0 games');
  });

  test.each(localesWith('/teachers/'))('has every word in %s', (locale) =>
    expect(JSON.stringify(periodOf(plan, band, locale))).not.toMatch(/undefined|NaN|\{\w+\}/),
  );
});

test('the problems have the answers that a teacher would work out', () => {
  expect(WEEK.slice(0, 4).map((plan) => BANDS.map((band) => keysOf(plan, band)[0]))).toEqual([
    ['A6 (2 + 4 = 6)', '3 in each pit (36 ÷ 12 = 3)'],
    ['3 stones (4 + 3 = 7)', expect.stringContaining('make 7')],
    ['12 stones (6 + 1 + 5 = 12)', 'A4 (14 = 1 × 13 + 1)'],
    ['25 stones (16 + 9 = 25)', '25, since that leaves them 23 at most (48 ÷ 2 + 1 = 25)'],
  ]);
});

test('no board shows a rule before its day', () => {
  for (const plan of WEEK.slice(0, 2))
    for (const { shows } of BANDS.flatMap((band) => questionsIn(periodOf(plan, band))))
      if (shows?.pit) expect(play(shows.position, shows.pit, presets.standard).summary.captured).toBe(0);
});

test('the experiment is a thousand games, of which the first player wins most but far from all', () => {
  const [first, second, ties] = periodOf('period-5', '3-5').experiment;
  expect([first, second, ties]).toEqual(tallyOf(0, 1000));
  expect(first + second + ties).toBe(1000);
  expect(first).toBeGreaterThan(second);
  expect(second).toBeGreaterThan(300);
});

test('each band cites only its own standards', () => {
  const grades = (band) => new Set(PLANS.flatMap((plan) => SOURCES[plan][band].standards.map((code) => code[0])));
  expect(BANDS.map(grades)).toEqual([new Set('K12'), new Set('34')]);
});

test('the plans’ equations have the same blanks in each language', () => {
  const blanksIn = (locale) =>
    Object.values(partOf(locale, 'unit'))
      .flatMap((section) =>
        Object.entries(section).map(([key, text]) => `${key} ${JSON.stringify(text).split('[').length}`),
      )
      .sort();
  for (const locale of localesWith('/teachers/')) expect(blanksIn(locale)).toEqual(blanksIn('en'));
});

test('no exercise takes the route of another embed', () => {
  expect(allExercises.filter(({ id }) => ['set', 'lesson'].includes(id))).toEqual([]);
});

test('a row to count has at most 20 stones, as K.CC.B.5 asks, and no store shows the answer', () => {
  const counted = PLANS.flatMap((plan) => questionsIn(periodOf(plan, 'k-2'))).filter(({ text }) =>
    text.includes('in your row'),
  );
  expect(counted.length).toBeGreaterThan(1);
  for (const { answer, position } of counted) {
    expect(parseInt(answer)).toBeLessThanOrEqual(20);
    expect([position.board[6], position.board[13]]).not.toContain(parseInt(answer));
  }
});
