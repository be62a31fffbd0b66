import { expect, test } from 'vitest';
import { gradeOf } from '../../src/state/exercise/progress';
import { SHOWN } from '../../src/storage/records/lessons';
import { records } from '../../src/storage/registry';
import {
  alert,
  all,
  click,
  find,
  goBack,
  position,
  press,
  result,
  showMe,
  sow,
  status,
  textOf,
  url,
  visit,
  wait,
} from './support/reader';

const PLAY = '/family/oware/play/';

test('whoever sows or captures the Kalah way is told so, and Continue leads back to the step', async () => {
  await visit('/family/oware/#oware-landing');
  await sow('B2');
  expect(status()).toContain('That is the Kalah way');
  await visit('/family/oware/#oware-capture');
  await sow('A1');
  expect(status()).toContain('That captures in Kalah');
  expect(records.course.read().place).toMatchObject({ stop: 'family', step: 'oware-capture' });
});

test('a step gives its hint, shows its answer, and can then be solved', async () => {
  await visit('/family/oware/#oware-capture');
  await press('Hint');
  expect([status(), all('.target').length]).toEqual([expect.stringContaining('makes 2 or 3'), 1]);
  await showMe();
  expect([result(), gradeOf('oware-capture')]).toEqual(['open', SHOWN]);
  await press('Try it myself');
  await sow('A5');
  expect(result()).toBe('solved');
});

test('a game is won by hints, and leads to the next opponent', async () => {
  await visit(PLAY);
  while (!find('.ended')) {
    if (find('.playable')) await press('Hint');
    await wait(500);
    if (textOf('.tag') === 'Tap here') await click(find('.target').closest('button'));
  }
  expect([textOf('.winner h2'), textOf('#oware-table .main')]).toEqual(['You beat Chick!', 'Play Fox']);
  expect(position()).toMatch(/-end$/);
});

test('a game resumes, and someone else’s link takes nothing from it', async () => {
  const MINE = '4.4.0.5.5.5.0-5.4.4.4.4.4.0-b';
  await visit(PLAY);
  await press('New game');
  await press('Two players');
  await sow('A3', 'B1');
  await press('Undo');
  expect(url()).toMatch(/opponent=friend&moves=a3$/);

  await visit(`${PLAY}?opponent=friend&moves=a1.a2`);
  expect(alert()).toContain('Move 2');
  await visit(PLAY);
  expect(position()).toBe(MINE);

  await visit(`${PLAY}?opponent=friend&moves=a1`);
  await sow('B6');
  await press('New game');
  await press('Go on: Two players, move 1');
  expect(position()).toBe(MINE);
  await goBack();
  expect(position()).toMatch(/-a$/);
});

test('a game that is reopened by its address and finished does not come back', async () => {
  await visit(`${PLAY}?opponent=friend&position=0.0.0.0.1.1.23-0.4.0.0.0.1.18-b`);
  await sow('B6');
  await visit(url());
  while (!find('.ended')) {
    await press('Hint');
    await wait(250);
    await click(find('.target').closest('button'));
  }
  await visit(PLAY);
  expect([position(), records.games.read().games.length]).toEqual(['4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', 1]);
});

test('only a pit that feeds an empty row is lit', async () => {
  await visit(`${PLAY}?opponent=friend&position=1.0.0.0.0.2.22-0.0.0.0.0.0.23-a`);
  expect(all('.playable').map((bowl) => bowl.closest('[data-cell]').dataset.cell)).toEqual(['5']);
});

test('the capture that ends a game is told', async () => {
  await visit(`${PLAY}?opponent=friend&position=1.1.1.0.3.2.23-0.1.2.1.0.0.13-a`);
  await sow('A6');
  expect(status()).toContain('That captures 2. A store reached 25.');
});
