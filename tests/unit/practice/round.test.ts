import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { THEMES, placeOf, themeOf } from '../../../src/content/puzzles';
import { catalog, puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { legalPits, newGame, presets, replay } from '../../../src/engine/core';
import { seededRandom } from '../../../src/engine/random';
import { valueMoves } from '../../../src/engine/solver/core';
import { saveValuation } from '../../../src/state/analysis/reviews';
import { writeMatch } from '../../../src/state/game/saving';
import { practiceActivity } from '../../../src/state/practice/activity';
import { climbOf, isMastered, levelIn } from '../../../src/state/practice/climb';
import { dailyPuzzleId } from '../../../src/state/practice/daily';
import { lastWeek } from '../../../src/state/practice/days';
import { ownTheme } from '../../../src/state/practice/opening';
import { PICTURES } from '../../../src/storage/learners';
import { addLearner, choose } from '../../../src/storage/sharing';
import { packLine } from '../../../src/storage/records/line';
import { records } from '../../../src/storage/registry';
import { drillFor } from '../../../src/tutor';
import { valueGame } from '../../../src/tutor/review';
import { authoredPosition } from '../../../src/content/positions';
import { playedOut } from '../support/games';
import { onDevice, useDevices } from '../support/device';
import { jobsDone, newTab } from '../support/tab';

const PUZZLES = THEMES.flatMap(puzzlesOf);
const ALL = PUZZLES.map(({ id }) => id);
const load = async (ids) => PUZZLES.filter(({ id }) => ids.includes(id));
const practice = () => records.practice.read();
const having = (data) => records.practice.update(() => ({ ...records.practice.empty, ...data }));
const openId = ({ state: { run } }) => run.ids[run.at];

async function open(query = '') {
  const tab = newTab(() => practiceActivity(puzzlesOf('capture')[0], catalog, load)).visit(`/practice/${query}`);
  await jobsDone();
  return tab;
}

/** A miss is a hint, and then the answer. */
async function answer(tab, isRight = true) {
  const requests = [...(isRight ? [] : ['hint']), ...drillFor(tab.state.puzzle).solution()];
  tab.ask(...requests.map((request) => ({ kind: 'try', request })), { kind: 'next' });
  await jobsDone();
}

async function finish(tab, isRight = () => true) {
  while (!tab.state.run.isFinished) await answer(tab, isRight(openId(tab), tab.state.run));
  return tab.state.run;
}

useDevices();
beforeEach(() => {
  onDevice();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 2, 1, 16) });
  vi.spyOn(Math, 'random').mockImplementation(seededRandom(1));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('two weeks of Today’s five and two rounds a day', () => {
  test.each(
    [
      ['weak', [0.65, 0.4, 0.2]],
      ['middling', [0.92, 0.75, 0.45]],
      ['strong', [0.99, 0.95, 0.9]],
    ].flatMap((reader) => [1, 2, 3].map((seed) => [...reader, seed])),
  )('fit a %s reader, who is right %j at each level (seed %i)', async (name, chances, seed) => {
    const random = seededRandom(seed);
    const asked = [];
    const isRight = (id, { set, secondGoes, repeats }) => {
      const wasMet = asked.some((each) => each.id === id);
      expect([...secondGoes, ...repeats].includes(id), id).toBe(wasMet);
      const { level } = placeOf(id);
      const isFresh = (other) => other.level === level && asked.every((each) => each.id !== other.id);
      if (repeats.includes(id) && id !== dailyPuzzleId(catalog))
        expect(puzzlesOf(themeOf(id)).filter(isFresh)).toEqual([]);
      asked.push({ id, set, level, isRight: random() < chances[level - 1] });
      return asked.at(-1).isRight;
    };
    for (let day = 1; day <= 14; day++) {
      vi.setSystemTime(new Date(2027, 2, day, 16));
      for (const query of ['', '', '?mode=daily']) {
        const { ids } = await finish(await open(query), isRight);
        expect(new Set(ids).size).toBe(5);
      }
    }

    const settled = asked.slice(asked.length / 2);
    const share = (test) => settled.filter(test).length / settled.length;
    if (name === 'weak') expect(share(({ level }) => level === 1)).toBeGreaterThan(0.6);
    if (name === 'middling') expect(Math.abs(share(({ isRight }) => isRight) - 0.75)).toBeLessThan(0.15);
    if (name === 'strong') {
      expect(asked.filter(({ set }) => set === 'capture').findIndex(({ level }) => level === 3)).toBeOneOf([
        6, 7, 8, 9, 10, 11, 12, 13, 14,
      ]);
      expect(THEMES.filter((theme) => isMastered(practice(), theme)).length).toBeGreaterThanOrEqual(5);
    }
    expect(practice().days).toHaveLength(7);
  });
});

test('a first round starts with the capture puzzle, gets harder, and eases after a miss', async () => {
  expect((await finish(await open(), (id) => id !== 'c201')).ids).toEqual([
    'capture-puzzle',
    'c102',
    'c103',
    'c201',
    'c104',
  ]);
});

test('mastering captures leads on to near misses, the biggest capture, combinations and defense', async () => {
  const themes = [];
  while (themes.length < 15) themes.push((await finish(await open())).set);
  expect([...new Set(themes)]).toEqual(['capture', 'near-miss', 'biggest', 'combination', 'defend']);
});

test('a miss comes back in a later round as a second go, and then no more', async () => {
  await finish(await open(), (id) => id !== 'c102');
  const later = [await finish(await open()), await finish(await open())];
  expect([later.flatMap(({ secondGoes }) => secondGoes), practice().missed]).toEqual([['c102'], []]);
});

test('a skip is a miss, and a retry from the end changes no level', async () => {
  const tab = await open('?puzzle=c301');
  tab.ask({ kind: 'next' });
  await jobsDone();
  await finish(tab);
  const before = practice().climbs;
  tab.ask({ kind: 'goTo', at: 0 });
  await answer(tab);
  expect(tab.state.run).toMatchObject({ at: 5, helped: ['c301'], solved: expect.arrayContaining(['c301']) });
  expect([practice().climbs, practice().missed]).toMatchObject([before, [{ id: 'c301' }]]);
});

test('a link to a harder puzzle stays at its level until a miss, and each right answer is still one step', async () => {
  const { ids } = await finish(await open('?puzzle=c307'), (id) => id !== 'c301');
  expect([ids.slice(0, 3), climbOf(practice(), 'capture').best]).toEqual([['c307', 'c301', 'capture-puzzle'], 4]);
});

test('a round that is only skipped earns no stone', async () => {
  const tab = await open();
  for (let count = 0; count < 5; count++) tab.ask({ kind: 'next' });
  expect([tab.state.run.isFinished, practice().days]).toEqual([true, []]);
});

test('a round at a chosen level stays there, and an easy one masters nothing', async () => {
  for (let round = 0; round < 3; round++)
    expect((await finish(await open('?theme=defend&level=1'))).ids.join()).toMatch(/^(d1\d\d,?){5}$/);
  expect(climbOf(practice(), 'defend').best).toBe(3);
});

test.each([
  [['capture-puzzle', 'c102'], 'c103'],
  [['capture-puzzle', 'c102', 'c103'], 'c201'],
  [['c317'], 'capture-puzzle'],
  [['c201', 'c202', 'c203', 'c204'], 'c301'],
])('whoever solved %j in an earlier release starts at %s', async (solved, id) => {
  having({ solved });
  expect(openId(await open())).toBe(id);
});

test('every kind of round is five different puzzles, whatever is saved', () =>
  fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.subarray(ALL), fc.constant(ALL)),
      fc.subarray([...ALL, 'z999', 'c199']),
      fc.constantFrom('', '?mode=mixed', '?mode=daily', '?theme=starve', '?level=3', '?puzzle=w207'),
      async (solved, missed, query) => {
        onDevice();
        having({ solved, missed: missed.map((id) => ({ id, wait: 3 })) });
        const { ids } = await finish(await open(query));
        expect([new Set(ids).size, ALL]).toEqual([5, expect.arrayContaining(ids)]);
      },
    ),
    { numRuns: 25 },
  ));

test('a reader who has solved everything gets a round of puzzles that say so', async () => {
  having({ solved: ALL });
  const { ids, repeats, set } = await finish(await open());
  expect([ownTheme(practice()), set, repeats]).toEqual([undefined, 'mixed', ids]);
});

describe.each(['', '?mode=mixed', '?mode=daily', '?theme=chain&level=2'])('the round at “%s”', (query) => {
  let tab, run;
  beforeEach(async () => {
    for (const id of ['1', '2']) addLearner({ id, name: '', picture: PICTURES[id] });
    choose('1');
    tab = await open(query);
    await answer(tab);
    await answer(tab, false);
    run = tab.state.run;
  });
  const expectSame = (other) =>
    expect(other.state.run).toMatchObject({ id: run.id, at: 2, ids: run.ids, helped: run.helped });

  test('survives a reload, midnight, and Back from another page', () => {
    vi.setSystemTime(new Date(2027, 2, 2, 0, 1));
    tab.reload();
    expectSame(tab);
    tab.visit('/practice/?theme=hoard').go(-1);
    expectSame(tab);
  });

  test('is the same round in a second tab, and each follows the other', async () => {
    for (const address of [query, tab.url().slice('/practice/'.length)]) expectSame(await open(address));
    await answer(await open(query));
    tab.ask({ kind: 'next' });
    expect(tab.state.run).toMatchObject({ at: 3, helped: run.helped });
  });

  test('is not the next learner’s, and waits for its own', async () => {
    choose('2');
    tab.hear();
    expect([openId(tab), tab.state.run.solved]).toEqual(['capture-puzzle', []]);
    choose('1');
    expectSame(await open(query));
  });
});

test('a tab that was only opened joins the round that another begins', async () => {
  const [one, other] = [await open('?mode=mixed'), await open('?mode=mixed')];
  expect(records.rounds.read().rounds).toEqual([]);
  await answer(one);
  other.hear();
  expect(other.state.run).toMatchObject({ ids: one.state.run.ids, at: 1 });
});

test('a saved round of ten finishes as ten', async () => {
  const ids = ALL.filter((_, at) => at % 99 === 0);
  const round = JSON.stringify({ ids, at: 6, solved: ids.slice(0, 5), slipped: [ids[5]] });
  onDevice({ 'laststone:learner:round': { round, version: 1 } });
  expect(await finish(await open('?mode=mixed'))).toMatchObject({ ids, at: 10, helped: [ids[5]] });
});

describe('Today’s five', () => {
  test('has the day’s puzzle, misses that are due, the weakest theme and a slip of the reader’s own', async () => {
    const game = playedOut(newGame(presets.standard, authoredPosition('1.0.2.3.2.1.16-2.0.1.3.0.1.16-a')), [0, 0, 0]);
    const values = (position) => valueMoves(position, game.rules, { nodes: 1e6 });
    writeMatch({ id: 'own', game, at: 0, opponent: 'rung-1', seat: 'first', names: [] });
    saveValuation(packLine(game), await valueGame(game, ['first'], async (position) => values(position)));
    const missed = [
      { id: 'c105', wait: 3, day: '2027-03-01' },
      { id: 'c106', wait: 3, day: '2027-02-28' },
    ];
    having({ solved: ['c201', 'c202', 'c203', 'd101', 'd102'], missed });

    const tab = await open('?mode=daily');
    expect(tab.state.run.ids.slice(0, 4)).toEqual([dailyPuzzleId(catalog), 'c106', 'd103', 'd104']);
    for (let count = 0; count < 4; count++) await answer(tab);
    const { position, goal } = tab.state.puzzle;
    const best = Math.max(...values(position).map(({ margin }) => margin));
    expect(goal.pits).toEqual(values(position).flatMap(({ pit, margin }) => (margin === best ? pit : [])));
    const step = replay(game).steps.find(({ move }) => move.before.board.join() === position.board.join());
    expect([step.person, goal.pits.includes(step.action.pit)]).toEqual(['first', false]);

    const { ids } = await finish(tab);
    expect((await open('?mode=daily')).state.run).toMatchObject({ ids, at: 5 });
    vi.setSystemTime(new Date(2027, 2, 2, 9));
    tab.reload();
    expect(tab.state.run).toMatchObject({ at: 0, day: '2027-03-02' });
    expect(tab.state.run.ids).not.toContain(ids[4]);
    expect(levelIn(practice(), 'capture')).toBe(3);
  });

  test('has a puzzle that goes by the calendar, offers three pits or more, and does not come twice in a year', () => {
    expect(dailyPuzzleId(catalog, new Date(2027, 2, 14, 0, 1))).toBe(
      dailyPuzzleId(catalog, new Date(2027, 2, 14, 23, 59)),
    );
    const ids = Array.from({ length: 1000 }, (_, day) => dailyPuzzleId(catalog, new Date(2027, 0, 1 + day)));
    const choices = PUZZLES.filter(({ id }) => ids.includes(id)).map(
      ({ position, rules }) => legalPits(position, rules).length,
    );
    expect([Math.min(...choices), new Set(ids.slice(0, 365)).size]).toEqual([3, 365]);
  });

  test('looks back seven days, across a month’s end', () =>
    expect(lastWeek(new Date(2027, 2, 2)).map((date) => date.getDate())).toEqual([24, 25, 26, 27, 28, 1, 2]));
});
