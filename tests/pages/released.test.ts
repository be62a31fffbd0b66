// What a release has promised. The fixtures only ever grow: a failure here means that the product must change.
import { readFileSync } from 'node:fs';
import { screen } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { labelOf, sharers } from '../../src/storage/learners';
import { records } from '../../src/storage/registry';
import { migrateEveryone } from '../../src/storage/room';
import { hasIsland } from '../unit/support/routes';
import { browser } from './support/browser';
import { totals } from './support/classroom';
import {
  addLearner,
  all,
  button,
  click,
  field,
  find,
  link,
  openId,
  openMore,
  pit,
  position,
  press,
  restore,
  result,
  select,
  sow,
  spoken,
  status,
  store,
  textOf,
  textsOf,
  visit,
} from './support/reader';

const releasedText = (name) => readFileSync(`tests/released/${name}.json`, 'utf8');
const released = (name) => JSON.parse(releasedText(name));

async function loadDevice(name) {
  store(released(name));
  migrateEveryone();
  expect(Object.keys(browser.keys).join()).not.toContain(':aside:');
}

async function chooseFirstLearner() {
  await visit('/learners/');
  await click(find('.learner-list button'));
}

async function expectFirstReleasesData() {
  await visit('/learn/capture/#capture-puzzle');
  expect(result()).toBe('solved');
  await sow('A2');
  await openMore();
  expect([field('Speed').value, JSON.stringify(browser.keys)]).toEqual([
    'slow',
    expect.stringContaining('from-a-later-release'),
  ]);

  await visit('/referee/');
  expect(position()).toBe('3.3.3.3.3.3.0-3.3.3.3.3.3.0-a');

  await visit('/practice/');
  expect([openId(), link('Level 1, 2/30 solved: Find the capture')]).toEqual(['c103', expect.anything()]);

  await visit('/play/');
  expect([position(), spoken(pit('Blue’s store'))]).toEqual([
    '4.4.0.5.5.0.2-5.5.5.5.4.4.0-b',
    'Blue’s store, 2 stones',
  ]);
  expect(all('.move-list button')).toHaveLength(4);

  await visit('/set/?puzzles=c102.n101.w101&title=Room+4');
  expect([textsOf('.result-card .tally'), textOf('#result-title')]).toEqual([
    ['1', '1', '0', '1'],
    'Result card for Red',
  ]);
}

test.each(Object.entries(released('links')).filter(([address]) => hasIsland(address)))(
  '%s opens on the same board',
  async (address, shown) => {
    await visit(address);
    expect(position()).toBe(shown);
  },
);

test.each(Object.entries(released('parameters')).filter(([address]) => hasIsland(address)))(
  '%s shows what it names',
  async (address, { selector, text }) => {
    await visit(address);
    expect(find(selector).textContent).toContain(text);
  },
);

test.each(['device', 'device-3', 'device-4'])('the shared %s with every released record opens whole', async (name) => {
  await loadDevice(name);
  await visit('/play/');
  expect([position(), find('.mirrored .far-sheet')]).toEqual(['0.4.4.4.3.3.0-3.3.3.3.3.3.0-b', expect.anything()]);
  await visit('/practice/?mode=mixed');
  expect([openId(), textOf('.place'), button('Sound').getAttribute('aria-pressed')]).toEqual([
    'c102',
    'Mixed round 2 of 10',
    'true',
  ]);
  expect(records.view.read().view).toBe('page');
  await visit('/teachers/class/');
  expect([textsOf('tbody tr'), textsOf('option')]).toEqual([
    [expect.stringMatching(/^Zoë/)],
    expect.arrayContaining(['Room 4']),
  ]);
  await chooseFirstLearner();
  await expectFirstReleasesData();
});

test('released classes keep their pupils, retakes and waiting results, and a learner their mistakes', async () => {
  await loadDevice('device-4');
  await visit('/teachers/class/?check=a');
  expect(textsOf('tbody tr')).toEqual([expect.stringMatching(/^Zoë attempt 2.*10\/10/)]);
  expect(screen.getByRole('region', { name: 'Whose is this?' }).textContent).toContain('Nobody');
  await select(find('.class-choices select'), '5B');
  expect(totals()).toEqual(['Bo Li 9/10', 'Chi Tran Not handed in']);
  await visit('/practice/');
  expect(textOf('.work-on-this')).toContain('Always skip');
});

test('a released place, race, upright board and game with a far friend open whole', async () => {
  await loadDevice('device-5');
  const { stop, step } = records.course.read().place;
  await visit(`/learn/${stop}/#${step}`);
  expect(position()).toBe('4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
  await visit('/play/');
  expect([find('.board.upright'), button('Send it again')]).toEqual([expect.anything(), expect.anything()]);
  await press(/^Look back/);
  expect(textOf('#table')).toContain('Only a practice game');
});

test('a released band, tally, followed game and game of Oware open whole', async () => {
  await loadDevice('device-6');
  expect(records.unit.read()).toMatchObject({ grades: '3-5', room: 'paper', tally: [7, 4, 1] });
  await visit('/best-turn/');
  expect([position(), status()]).toEqual(['0.5.5.5.5.4.0-4.4.4.4.4.4.0-b', expect.stringContaining('Their move')]);
  await visit('/family/oware/play/');
  expect(position()).toBe('4.4.0.5.5.5.0-5.4.4.4.4.4.0-b');
});

test.each([
  ['device', () => loadDevice('device-7')],
  ['backup', () => restore(releasedText('backup-4'))],
])('the third release’s %s keeps every game', async (_, bring) => {
  await bring();
  await visit('/play/');
  expect([position(), textsOf('.other-games small')]).toEqual([
    '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a',
    [/Elephant · 1 move/, /far away · 1 move/, /Owl · 1 move/].map((facts) => expect.stringMatching(facts)),
  ]);
  await visit('/family/oware/play/');
  expect(position()).toBe('4.4.0.5.5.5.0-5.4.4.4.4.4.0-b');
  await visit('/learn/second-race/#second-race');
  expect(position()).toBe('4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
});

test.each([
  ['device', () => loadDevice('device-8')],
  ['backup', () => restore(releasedText('backup-5'))],
])('the rounds, climbs, games, run and exercises of a 1.0 %s open whole', async (_, load) => {
  await load();
  await visit('/practice/?theme=defend');
  expect([openId(), textOf('.place')]).toEqual(['d102', 'Stop a capture 2 of 5']);
  expect(records.practice.read().climbs).toContainEqual({ id: 'capture', step: 4, best: 4 });
  await visit('/play/?opponent=rung-2&resume=true');
  expect(position()).toBe('4.4.0.5.5.5.1-4.4.4.4.4.4.0-a');
  await visit('/best-turn/');
  expect(position()).toBe('4.4.0.5.5.0.2-5.5.5.5.4.4.0-b');
  await visit('/set/?puzzles=c102.n101&title=Room+4');
  expect(openId()).toBe('n101');
  expect(records.exercises.read().exercises).toEqual(['k300000023014564325436czz']);
  expect(records.language.read().isOffered).toBe(true);
});

test('the first release’s data opens whole, and again once it has become the first learner’s', async () => {
  await loadDevice('saved');
  await expectFirstReleasesData();
  await visit('/learners/');
  await addLearner('Green');
  await chooseFirstLearner();
  await expectFirstReleasesData();
});

test.each(['backup', 'backup-2', 'backup-3'])('the released %s restores in a clean browser', async (name) => {
  await restore(releasedText(name));
  expect(sharers().map(labelOf)).toEqual(['🐢', 'Green']);
  await expectFirstReleasesData();
  await visit('/teachers/class/');
  expect(textsOf('tbody tr')).toEqual([expect.stringMatching(/^Zoë/)]);

  await visit('/learners/');
  await press('Green');
  await visit('/play/');
  expect([textOf('#table .rival'), textOf('#other-games')]).toEqual([
    expect.stringContaining('Fox'),
    expect.stringContaining('26'),
  ]);
  await visit('/set/?check=a');
  expect(textOf('.set-place p')).toBe('Question 2 of 10');
});
