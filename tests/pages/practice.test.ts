import { describe, expect, test, vi } from 'vitest';
import { findExercise } from '../../src/content/exercises';
import { THEMES } from '../../src/content/puzzles';
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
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

test('a miss comes back later, and progress lasts until a new learner comes', async () => {
  await visit('/practice/');
  await sow('A2');
  expect(result()).toBe('missed');
  for (const id of ['c102', 'c103', 'c104']) {
    await next();
    expect([openId(), document.activeElement]).toEqual([id, find('.exercise h2')]);
    await solve();
  }
  await next();
  expect([openId(), textOf('.place')]).toEqual(['capture-puzzle', expect.stringContaining('a second look')]);
  await solve();

  await visit('/practice/');
  expect([openId(), level('Find the capture', 1).textContent]).toEqual(['c105', expect.stringContaining('4/30')]);
  await erase();
  expect([openId(), result()]).toEqual(['capture-puzzle', 'open']);
  expect(level('Find the capture', 1).textContent).toContain('0/30');
});

test('a reload does not turn a miss into a first try', async () => {
  await visit('/practice/?puzzle=capture-puzzle');
  await sow('A2');
  await reload();
  await solve();
  expect([result(), practice().missed]).toMatchObject(['solved', [{ id: 'capture-puzzle' }]]);
});

test('Back returns to the puzzle before, and to a bare address', async () => {
  await visit('/practice/');
  await click(level('Stop a capture', 3));
  await next();
  expect(url()).toBe('/practice/?puzzle=d302');
  await goBack();
  expect(openId()).toBe('d301');
  await goBack();
  expect([openId(), url()]).toEqual(['capture-puzzle', '/practice/']);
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
    expect(alert()).toContain('“Win the endgame” did not download');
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

  test('a mixed round brings back a miss, outlasts a reload and shows how it went', async () => {
    store({ 'last-stone:practice': { version: 1, solved: [], missed: [{ id: 'd207', wait: 3 }] } });
    await visit(pathTo(locale, '/practice/'));
    await click(link(t.practice.mixed()));

    const seen = [];
    for (let number = 1; number <= 10; number++) {
      expect(textOf('.in-round')).toBe(t.round.place({ number, total: 10 }));
      seen.push(openId());
      if (number === 4) await reload();
      expect(openId()).toBe(seen.at(-1));
      await (openId() === 'd207' ? press(t.exercise.hint()) : solve());
      await press(new RegExp(`^(${t.exercise.next()}|${t.exercise.skip()})$`));
    }
    expect([new Set(seen).size, seen.includes('d207')]).toEqual([10, true]);
    expect(textOf('.round-result h2')).toBe(t.round.score({ count: 9, total: 10 }));
    expect(textsOf('.round-result li')[0]).toBe(t.themes.defend());

    await press(t.round.again());
    expect(textOf('.in-round')).toBe(t.round.place({ number: 1, total: 10 }));
    await goBack();
    await press(t.round.practice({ theme: t.themes.defend() }));
    expect(openId()).toMatch(/^d/);
  });

  test('the puzzle of the day ignores progress, and changes at midnight', async () => {
    const days = [new Date(2027, 4, 1, 23, 50), new Date(2027, 4, 2, 0, 10)];
    store({ 'last-stone:practice': { version: 1, solved: days.map(dailyPuzzleId), missed: [] } });
    for (const day of days) {
      vi.setSystemTime(day);
      await visit(pathTo(locale, '/practice/?mode=daily'));
      expect([openId(), result(), textOf('.place small')]).toEqual([dailyPuzzleId(day), 'open', t.practice.daily()]);
    }
  });
});

test.each(['daily', 'mixed'])('the reader’s place outlasts the %s mode', async (mode) => {
  store({ 'last-stone:practice': { version: 1, last: 'd204' } });
  await visit(`/practice/?mode=${mode}`);
  await solve();
  await next();
  await visit('/practice/');
  expect(openId()).toBe('d204');
});

test('a round that was left is taken up again', async () => {
  await visit('/practice/?mode=mixed');
  await press('Skip');
  await visit('/');
  await visit('/practice/?mode=mixed');
  expect(textOf('.in-round')).toBe('Mixed round: 2 of 10');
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
    if (!isRight) await press('Another round');
  }
  expect(textOf('.set-ending h2')).toBe('You have it now!');
  await visit('/practice/');
  expect(link('Work on this')).toBeUndefined();
});
