// Screens that only some play or input brings up. What they say is tested in `tests/pages`, and here axe looks at them.
import { addLearner, chooseBackup, codeFor, linkFor, preview, savedBy, type } from './support/classroom';
import { fillStorage, store } from './support/faults';
import { PHONE, board, button, expect, expectAccessible, test } from './support/fixtures';
import { addLayoutChecks, faultsOn } from './support/layout';
import { pageCounts } from './support/paper';
import { openPlay } from './support/play';
import { fixture } from './support/released';

const SET = 'puzzles=w301.c102&title=Week+1';

test.use({ viewport: PHONE });

test('a game by links, and the list of games', async ({ page, context }) => {
  await addLayoutChecks(context);
  await page.setViewportSize({ ...PHONE, height: 560 });
  await openPlay(page, '?friend=k7&seat=second&rules=standard&moves=a1');
  await expect(button(page, 'I sent this link')).toBeInViewport({ ratio: 1 });
  expect(await faultsOn(page)).toEqual([]);
  await openPlay(page, '?friend=k7&seat=first&rules=standard&moves=a1.b1');
  await expect(button(page, 'My friend sent this link')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, '#table');

  await openPlay(page, '?opponent=rung-2');
  await expect(button(page, '1 unfinished game')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page, '.under-stage');
});

test('a round’s result, a cure’s rule, and a refused link', async ({ page }) => {
  const round = { ids: ['c102', 'd207'], at: 1, solved: ['c102'], slipped: [] };
  await store(page, { 'laststone:learner:round': { round: JSON.stringify(round) } });
  await page.goto('/practice/?mode=mixed');
  await button(page, 'Skip').click();
  await expectAccessible(page, '.round-result');

  await page.goto('/set/?mistake=fedTheirStore');
  await expect(button(page, 'Next')).toBeVisible();
  await expectAccessible(page, 'main');

  await page.goto('/set/?puzzles=c199');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectAccessible(page, 'main');
});

test('learners, a restore, and storage that is full', async ({ page }) => {
  await store(page, fixture('saved'));
  await page.goto('/learners/');
  await addLearner(page, 'Green');
  await expect(page.locator('header .who')).toContainText('Green');
  await expectAccessible(page);
  await chooseBackup(page, await savedBy(page, 'Save a backup'));
  await expectAccessible(page, '#restore');

  await page.goto('/set/?puzzles=c102');
  await button(page, 'Green').click();
  await fillStorage(page);
  await button(page, 'Hint').click();
  await button(page, 'Make room').click();
  await expectAccessible(page, '.page-notices');
});

test('a paste’s preview, a refused code, and a pupil’s page, which prints on one sheet', async ({ page }) => {
  await page.goto(linkFor(SET, 'Sam', 'AAAAA', 'C3'));
  await preview(page, `Kit: ${codeFor(SET, 'CCCCC', '03')}`);
  await expect(page.locator('.preview')).toBeVisible();
  await expectAccessible(page, 'main');
  await button(page, 'Type a code').click();
  await type(page, 'Kit', 'AAAA');
  await expectAccessible(page, '.collector');
  await button(page, 'Sam').click();
  await expectAccessible(page, 'main');
  expect(Math.max(...(await pageCounts(page)))).toBe(1);
});

test('the link maker, with a position and with a set', async ({ page }) => {
  await page.goto('/teachers/?position=2.3.0.1.4.5.6-4.3.2.5.4.3.6-a');
  await expect(board(page)).toBeVisible();
  await expectAccessible(page, '.linked-share');
  await page.goto('/teachers/?puzzles=d101.d102');
  await page.getByText('See the puzzles').click();
  await expect(board(page.locator('.link-maker'))).toBeVisible();
  await expectAccessible(page, '.link-maker');
});

test('an assigned lesson asks who is here after a learner was chosen in another tab', async ({ page, context }) => {
  await page.goto('/learners/');
  await addLearner(page, 'Green');
  const lesson = await context.newPage();
  await lesson.goto('/learn/capture/?lessons=capture#capture-puzzle');
  await expect(lesson.locator('.stage-bar > a:visible')).toHaveAttribute('href', /\/set\//);
  await addLearner(page, 'Blue');
  await expect(lesson.locator('#who')).toBeVisible();
  await expectAccessible(lesson, '#who');
});
