import { describe, expect, test, vi } from 'vitest';
import { findExercise } from '../../src/content/exercises';
import { THEMES } from '../../src/content/puzzles';
import { catalog, puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { CELLS, formatPosition } from '../../src/engine/core';
import { LOCALES, pathTo } from '../../src/i18n';
import { catalogOf } from '../../src/i18n/catalogs';
import { speak } from '../../src/i18n/words';
import { dailyPuzzleId } from '../../src/state/practice/daily';
import { records } from '../../src/storage/registry';
import { drillFor } from '../../src/tutor';
import { puzzleNamed } from '../unit/support/activities';
import { browser } from './support/browser';
import {
  alert,
  all,
  blockStorage,
  click,
  erase,
  find,
  follow,
  give,
  goBack,
  link,
  openId,
  position,
  openMore,
  press,
  shared,
  reload,
  result,
  solve,
  sow,
  store,
  textOf,
  textsOf,
  url,
  visit,
  wait,
} from './support/reader';

const level = (theme, number) => link(new RegExp(`^Level ${number},.*: ${theme}`));
const next = () => press(/^(Next|Skip)$/);
const practice = () => records.practice.read();

test.each(THEMES)('a %s puzzle is missed, played out, and solved', async (theme) => {
  const puzzle = puzzlesOf(theme).find((other) => other.level === 2);
  const drill = drillFor(puzzle);
  const wrong = CELLS.map((cell) => ({ cell })).find((tap) => drill.answer(drill.start, tap).result === 'missed');
  const miss = drill.answer(drill.start, wrong);
  if (theme === 'defend') expect(miss.played.at(-1).summary).toMatchObject({ mover: 'b', landing: 'capture' });

  await visit(`/practice/?puzzle=${puzzle.id.toUpperCase()}`);
  expect(position()).toBe(formatPosition(puzzle.position));
  await give([wrong]);
  expect([result(), position()]).toEqual(['missed', formatPosition(miss.position)]);
  await press('Try again');
  await solve();
  expect(result()).toBe('solved');
});

const playRound = async (isRight = () => true, t = speak('en', catalogOf('en'))) => {
  while (openId()) {
    await (isRight(openId()) ? solve() : press(t.exercise.hint()));
    await press(new RegExp(`^(${t.exercise.next()}|${t.exercise.skip()}|${t.round.finish()})$`));
  }
};

test('a round’s end offers each miss, which also comes back later, and progress lasts until it is erased', async () => {
  await visit('/practice/');
  await sow('A2');
  expect(result()).toBe('missed');
  await next();
  expect([openId(), document.activeElement]).toEqual(['c102', find('.exercise h2')]);
  await playRound();
  expect(textsOf('.round-result :is(h2, .score)')).toEqual(['You reached level 2!', '4 of 5 at the first try']);
  expect(document.activeElement).toBe(find('.round-result h2'));

  await press('Try puzzle 1 again');
  expect([openId(), result()]).toEqual(['capture-puzzle', 'open']);
  await playRound();
  expect(textOf('.score')).toBe('4 of 5 at the first try');

  await press('Next round');
  await solve();
  await next();
  expect([openId(), textOf('.puzzle-label')]).toEqual(['capture-puzzle', 'Level 1 · Second go']);
  await visit('/practice/');
  expect([openId(), level('Find the capture', 1).textContent]).toEqual([
    'capture-puzzle',
    expect.stringContaining('4/30'),
  ]);
  await erase();
  expect([textOf('.puzzle-label'), level('Find the capture', 1).textContent]).toEqual([
    'Level 1',
    expect.stringContaining('0/30'),
  ]);
});

test('the end says when a theme is mastered, and what is next', async () => {
  store({ 'last-stone:practice': { version: 1, solved: ['c301', 'c302', 'c303'] } });
  await visit('/practice/');
  await playRound();
  expect(textOf('.round-result h2')).toBe('You mastered “Find the capture”!');
  await press('Next: Capture or not?');
  expect(openId()).toBe('n101');
});

test('a reload does not turn a miss into a first try', async () => {
  await visit('/practice/?puzzle=capture-puzzle');
  await sow('A2');
  await reload();
  await solve();
  expect([result(), practice().missed]).toMatchObject(['solved', [{ id: 'capture-puzzle' }]]);
});

test('Back returns to the round before', async () => {
  await visit('/practice/');
  await next();
  await click(level('Stop a capture', 3));
  await next();
  expect(url()).toBe('/practice/?puzzle=d302');
  await goBack();
  expect([openId(), textOf('.place')]).toEqual(['c102', 'Find the capture 2 of 5']);
});

test.each([
  ['theme=chess', '“chess” is an unknown choice'],
  ['puzzle=c199', 'There is no puzzle “c199”'],
  ['puzzle=<b>x</b>', 'There is no puzzle “<b>x</b>”'],
])('%s is refused by name', async (query, text) => {
  await visit(`/practice/?${query}`);
  expect([alert(), openId()]).toEqual([expect.stringContaining(text), undefined]);
  await press('Start with another puzzle');
  expect(openId()).toBe('capture-puzzle');
});

describe('a download', () => {
  test('that fails is explained, and can be tried again', async () => {
    browser.downloadFaults = ['fails'];
    await visit('/practice/?puzzle=e105');
    expect(alert()).toContain('did not download');
    await press('Try again');
    expect([openId(), alert()]).toEqual(['e105', '']);
  });

  test('that stalls is given up, and can be tried again', async () => {
    browser.downloadFaults = ['stalls'];
    await visit('/practice/?theme=chain');
    await wait(20_000);
    expect(alert()).toContain('did not download');
    await press('Try again');
    expect(openId()).toBe('x101');
  });

  test('that stalls is not waited for when its theme is picked again', async () => {
    browser.downloadFaults = ['stalls'];
    await visit('/practice/?theme=chain');
    expect(openId()).toBeUndefined();
    await click(link('Extra turn chains'));
    expect(openId()).toBe('x101');
  });
});

test('it works with storage blocked, and links to the puzzle and the analysis board', async () => {
  blockStorage();
  await visit('/practice/');
  await solve();
  await next();
  expect([openId(), level('Find the capture', 1).textContent]).toEqual(['c102', expect.stringContaining('1/30')]);
  expect(shared()).toMatchObject([{ link: '/practice/?puzzle=c102', embed: '/embed/?puzzle=c102' }]);
  await openMore();
  expect(link('Open in the analysis board').getAttribute('href')).toBe(
    `/analysis/?position=${formatPosition(puzzleNamed('c102').position)}&rules=standard`,
  );
});

test('one bad miss erases no solved puzzle', async () => {
  const solved = puzzlesOf('capture').map(({ id }) => id);
  store({ 'last-stone:practice': { version: 1, solved: solved.slice(0, 29), missed: [{ id: 'd101', wait: null }] } });
  await visit('/practice/');
  expect(link('Level 1, 29/30 solved: Find the capture')).toBeDefined();
});

describe.each(LOCALES)('in %s', (locale) => {
  const t = speak(locale, catalogOf(locale));

  test('a mixed round brings back a miss, and shows how it went', async () => {
    store({ 'last-stone:practice': { version: 1, solved: [], missed: [{ id: 'd207', wait: 3 }] } });
    await visit(pathTo(locale, '/practice/'));
    await click(link(t.practice.mixed()));
    await playRound((id) => id === 'd207', t);
    expect(textsOf('.round-result :is(h2, .score)')).toEqual([
      t.round.secondGoes({ count: 1 }).replace(/\s/g, ' '),
      t.round.score({ count: 1, total: 5 }),
    ]);
    expect(all('.marks button')).toHaveLength(4);

    await press(t.round.next());
    expect(textOf('.place')).toBe(`${t.practice.mixed()} ${t.round.place({ number: 1, total: 5 })}`);
    await goBack();
    expect(all('.marks button')).toHaveLength(4);
  });

  test('Today’s five opens on the day’s puzzle whatever is solved, and ends on the week', async () => {
    const days = [new Date(2027, 4, 1, 23, 50), new Date(2027, 4, 2, 0, 10)];
    const ids = days.map((day) => dailyPuzzleId(catalog, day));
    store({ 'last-stone:practice': { version: 1, solved: ids, missed: [] } });
    for (const [at, day] of days.entries()) {
      vi.setSystemTime(day);
      await visit(pathTo(locale, '/practice/?mode=daily'));
      expect([openId(), result(), textOf('.puzzle-label')]).toEqual([
        ids[at],
        'open',
        `${t.round.ofTheDay()} · ${t.round.repeat()}`,
      ]);
      await playRound(() => true, t);
      expect(find('.week').getAttribute('aria-label')).toBe(t.round.week({ count: at + 1 }));
    }
  });
});

test.each(['daily', 'mixed'])('the reader’s theme outlasts the %s mode', async (mode) => {
  store({ 'last-stone:practice': { version: 1, last: 'd204' } });
  await visit(`/practice/?mode=${mode}`);
  await solve();
  await next();
  await visit('/practice/');
  expect(openId()).toMatch(/^d/);
});

test('a reader who makes a mistake twice is offered work on it, until they have it right', async () => {
  const again = drillFor(findExercise('after-a-capture')).choices.findIndex(({ code }) => code === 'meAgain');
  for (const times of [0, 1]) {
    await visit('/learn/capture/#after-a-capture');
    await give([{ choice: again }]);
    await visit('/learn/capture/#recap');
    expect(all('.work-on-this')).toHaveLength(times);
  }

  await visit('/practice/');
  await follow('Work on this');
  for (const isRight of [false, true]) {
    expect(textOf('#after-a-capture h2')).toBe('A capture ends your turn.');
    await press('Next');
    for (let question = 1; question <= 5; question++) {
      if (question === 3) await reload();
      expect(textOf('.set-place p')).toBe(`Puzzle ${question} of 5`);
      if (!isRight) await press('Hint');
      await solve();
      await press('Next');
    }
    if (isRight) continue;
    expect(textOf('.set-ending')).toContain('You got 0 of 5 at the first try, with no hint.');
    await press('Another round');
  }
  expect(textOf('.set-ending h2')).toBe('You have it now!');
  await follow('Done');
  expect(url()).toBe('/practice/');
  expect(link('Work on this')).toBeUndefined();
});

test('at a lesson’s end, the offer leaves the other ways on, leads back there, and can be put away', async () => {
  const solved = ['capture-puzzle', 'nothing-facing', 'their-side', 'after-a-capture'];
  store({
    'last-stone:progress': { version: 1, solved },
    'laststone:learner:mistakes': { version: 1, mistakes: [{ id: 'nothingFacing', made: 2, cured: 0 }] },
  });
  await visit('/learn/capture/#recap');
  const ways = textsOf('.lesson-end .actions > *');
  await follow('Work on this');
  expect(find('.stage-bar a').getAttribute('href')).toBe('/learn/capture/#recap');
  await visit('/learn/capture/#recap');
  await press('Not now');
  expect([link('Work on this'), textsOf('.lesson-end .actions > *')]).toEqual([undefined, ways]);
});

test('skipping a pit while sowing by hand offers no work on dropping two stones', async () => {
  const [from, , skipped] = drillFor(findExercise('sow-by-hand')).solution();
  await visit('/learn/one-turn/#sow-by-hand');
  await give([from, skipped, skipped]);
  expect([result(), records.mistakes.read().mistakes]).toEqual(['missed', []]);
});
