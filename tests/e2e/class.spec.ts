import { chromium } from '@playwright/test';
import Papa from 'papaparse';
import { launchOptions } from '../../scripts/chromium';
import { THEMES, idFor } from '../../src/content/puzzles';
import { addLearner, linkFor, paste, rowsOf, savedBy, type } from './support/classroom';
import { PHONE, button, expect, expectAccessible, ready, test } from './support/fixtures';
import { asPaper, pageCounts } from './support/paper';
import { controlFor } from './support/player';
import { sampledLocales } from './support/sample';
import { pathTo, wordsFor } from './support/words';

const SET = 'puzzles=w101.c102&title=Sal%C3%B3n+4';
/** A camera that sees whichever picture `show` was last given. */
function fakeCamera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 720 });
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream(10);
  let picture;
  setInterval(() => canvas.getContext('2d').drawImage(picture ?? canvas, 140, 40), 50);
  window.show = async (png) =>
    (picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))])));
}

// The cells that a pupil taps, and what the teacher should then learn.
const SOWING = [
  { taps: [5], said: 'First try' },
  { taps: [4], said: 'Missed', why: '1: Starts counting in the emptied pit' },
  { taps: [12], said: 'Missed', why: '1: Sows clockwise' },
  { taps: [], said: 'Skipped' },
  { taps: [4], said: 'Missed', why: '1: Starts counting in the emptied pit' },
];
const CAPTURE = [
  { taps: [1], said: 'First try' },
  { taps: [2], said: 'Missed', why: '2: Tries to capture from a pit that is not empty' },
  { taps: [1], hasHint: true, said: 'With help' },
];

test('30 pupils on three tablets hand in by link, paste, typing and camera @full', async ({ page, browser }) => {
  test.slow();
  const pupils = Array.from({ length: 30 }, (_, index) => ({
    name: ['=1+1', 'Ñandú, "el 2"'][index] ?? `Student ${index}`,
    items: [SOWING[index % 5], CAPTURE[index % 3]],
  }));

  async function shareTablet(group) {
    const tablet = await browser.newPage({ viewport: PHONE, reducedMotion: 'reduce', serviceWorkers: 'block' });
    await tablet.goto('/learners/');
    await addLearner(tablet, group[0].name);
    await tablet.goto(`/set/?${SET}`);
    await button(tablet, group[0].name).click();
    for (const pupil of group) {
      if (pupil !== group[0]) {
        await button(tablet, 'Next student').click();
        await addLearner(tablet, pupil.name);
      }
      for (const [index, { taps, hasHint, said }] of pupil.items.entries()) {
        const puzzle = tablet.locator(index ? '#c102' : '#w101');
        if (hasHint) await button(puzzle, 'Hint').click();
        for (const cell of taps) await controlFor(tablet, { cell }, puzzle).click();
        await (/First|help/.test(said) ? puzzle.locator('.stage-sheet .main') : button(puzzle, 'Skip')).click();
      }
      pupil.link = await tablet.getByRole('link', { name: 'Link for the teacher' }).getAttribute('href');
      pupil.code = await tablet.locator('.result-code').textContent();
      if (pupils.indexOf(pupil) >= 25) pupil.picture = (await tablet.screenshot()).toString('base64');
    }
    await tablet.close();
  }
  await Promise.all([0, 10, 20].map((first) => shareTablet(pupils.slice(first, first + 10))));

  const asked = [];
  page.on('request', (request) => asked.push(request.url().split('#')[0]));
  await page.addInitScript(fakeCamera);
  const rows = page.locator('tbody tr');
  for (const [index, { link }] of pupils.slice(0, 4).entries()) {
    await page.goto(link);
    await expect(rows).toHaveCount(index + 1);
  }

  // The fourth pupil's link comes twice.
  const mail = pupils.slice(3, 14).map(({ link }) => `Here is mine: ${link}. Thanks!`);
  const quoted = pupils.slice(14, 20).map(({ link }) => `> ${link.replace('#', '*')}`);
  await paste(page, [...mail, ...quoted].join('\n'));
  await expect(page.locator('.added')).toHaveText(
    /^Added to My class: Student 4, .*and Student 19\. Already in My class: Student 3\.\s*$/,
  );

  await button(page, 'Type a code').click();
  for (const [index, { name, code }] of pupils.slice(20, 25).entries()) {
    await type(page, name, code.toLowerCase().replaceAll('0', 'o'));
    await expect(rows).toHaveCount(21 + index);
  }

  expect(asked.join()).not.toMatch(/scanner|Student|name=/);
  await button(page, 'Scan cards').click();
  for (const [index, { picture }] of pupils.slice(25).entries()) {
    await page.evaluate((png) => window.show(png), picture);
    await expect(rows).toHaveCount(26 + index);
  }

  await page.reload();
  await expect(rows).toHaveCount(30);
  const right = ({ items }) => items.map(({ said }) => Number(said === 'First try'));
  const total = (pupil) => right(pupil)[0] + right(pupil)[1];
  await expect
    .poll(async () => (await rowsOf(page)).sort())
    .toEqual(pupils.map((pupil) => [pupil.name, `${total(pupil)}/2`, ...right(pupil).map((one) => `${one}/1`)]).sort());
  await expect(page.locator('#misconceptions li')).toHaveText([
    /^Starts counting in the emptied pit12 students/,
    /^Tries to capture from a pit that is not empty10 students/,
    /^Sows clockwise6 students/,
  ]);

  const csv = await savedBy(page, 'Export CSV');
  expect(csv[0]).toBe('\uFEFF');
  expect(Papa.parse(csv).data.slice(1).sort()).toEqual(
    pupils
      .map((pupil) => [
        pupil.name.replace(/^=/, "'="),
        'Salón 4',
        ...[total(pupil), ...right(pupil)].map(String),
        ...pupil.items.map(({ said }) => said),
        pupil.items.flatMap(({ why }) => why ?? []).join(' | '),
        '1',
      ])
      .sort(),
  );

  await page.getByRole('link', { name: 'Make a follow-up set' }).click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(
    /puzzles=(f04\d\d\.){3}(f15\d\d\.){5}(f05\d\d\.){3}c116\.w116&title=Follow-up/,
  );
});

// A profile on disk gives each tab a process of its own, as a teacher's browser does.
for (const [rounds, tag] of [
  [1, ''],
  [20, ' @full'],
]) {
  test(`ten links opened at once leave ten results in one class, ${rounds} running${tag}`, async ({
    baseURL,
  }, info) => {
    test.setTimeout(rounds * 60_000);
    const names = Array.from({ length: 10 }, (_, index) => `Student ${index}`);
    for (let round = 0; round < rounds; round++) {
      const options = { ...launchOptions, baseURL, serviceWorkers: 'block' };
      const profile = await chromium.launchPersistentContext(info.outputPath(`profile-${round}`), options);
      const tabs = await Promise.all(names.map(() => profile.newPage()));
      await Promise.all(
        tabs.map((tab, index) => tab.goto(linkFor(SET, names[index], `AAAA${index}`, '00', `k${index}`))),
      );
      for (const tab of tabs) {
        await expect(tab.locator('.class-grid tbody th')).toHaveText(names);
        await expect(tab).not.toHaveURL(/code=/);
      }
      await tabs[0].reload();
      await expect(tabs[0].locator('.class-grid tbody th')).toHaveText(names);
      await expect(tabs[0].locator('.class-picker option')).toHaveCount(1);
      await profile.close();
    }
  });
}

test('with the disk full a result stays on the screen, and is saved once there is room', async ({ page, baseURL }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL, quotaSize: 1 });
  await page.goto(linkFor(SET, 'Sam', 'AAAAA', '00', 'k'));
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await expect(page.locator('tbody th')).toHaveText('Sam');
  await expect(page).toHaveURL(/code=/);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: baseURL });
  await button(page, 'Try again').click();
  await expect(page.locator('.added')).toHaveText('Added to My class: Sam.');
  await expect(page).not.toHaveURL(/code=/);
});

test('a PIN is set and given by keyboard, and locks a tab that is open already', async ({ page, context }) => {
  await page.goto('/learners/');
  await addLearner(page, 'Kit');
  await page.goto(linkFor(SET, 'Sam', 'AAAAA', '00', 'k'));
  const other = await context.newPage();
  await other.goto('/teachers/class/');
  await expect(other.locator('tbody th')).toHaveText('Sam');
  await button(page, 'Yes, set a PIN').click();
  await page.keyboard.type('2468\n');
  await expect(other.locator('tbody th')).toHaveCount(0);
  await expectAccessible(other);
  await other.getByLabel('PIN').pressSequentially('2468\n');
  await expect(other.locator('tbody th')).toHaveText('Sam');
  await other.goto('/about/');
  await other.goBack();
  await expect(button(other, 'Unlock')).toBeVisible();
});

test('the site opens its own links, pasted or scanned', async ({ page, baseURL }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/set/?puzzles=c102');
  await button(page, 'Skip').click();
  await page.getByLabel('Your name').fill('Sam');
  const card = (await page.screenshot()).toString('base64');
  await page.addInitScript(fakeCamera);
  await page.goto('/open/');
  await ready(button(page, 'Open'));
  await page.getByLabel('Paste a link').fill('https://example.org/set/?check=a');
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toContainText('no link to this site');
  await page.getByLabel('Paste a link').fill(`Homework: ${baseURL}/set/?check=a.`);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/set/?check=a');

  await page.goto('/open/');
  await ready(button(page, 'Open'));
  await button(page, 'Scan a code').click();
  await page.evaluate((png) => window.show(png), card);
  await expect(page).toHaveURL(/class\/#name=Sam/);
});

for (const locale of sampledLocales) {
  test(`the widest grid prints whole in ${locale}`, async ({ page }) => {
    const query = `puzzles=${THEMES.map((theme) => idFor(theme, 1, 1)).join('.')}`;
    const linkOf = (_, index) => linkFor(query, `Student number ${index}`, `AAA${10 + index}`, '5'.repeat(11));
    await page.goto(pathTo(locale, '/teachers/class/'));
    await ready(page.locator('.collector'));
    await paste(page, Array.from({ length: 30 }, linkOf).join(' '), wordsFor(locale));
    await expect(page.locator('tbody tr')).toHaveCount(30);
    expect(Math.max(...(await pageCounts(page)))).toBeLessThanOrEqual(3);
    await asPaper(page);
    const { x, width } = await page.locator('table').boundingBox();
    expect(x + width).toBeLessThanOrEqual(page.viewportSize().width);
  });
}
