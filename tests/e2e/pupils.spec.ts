import Papa from 'papaparse';
import { codeFor, linkFor, paste, preview, rowsOf, savedBy, solve, type } from './support/classroom';
import { PHONE, button, expect, expectAccessible, ready, test } from './support/fixtures';
import { pageCounts } from './support/paper';

const SET = 'puzzles=w301.c102&title=Week+1';
const news = (page) => page.locator('.added');
const dialog = (page) => page.getByRole('dialog');
const totals = async (page) => (await rowsOf(page)).map((cells) => cells.slice(0, 2).join(' '));
const expectGrid = (page, rows) => expect.poll(() => totals(page)).toEqual(rows);

async function addClass(page, name, list) {
  await ready(page.locator('.collector'));
  await button(page, 'New class').click();
  await page.getByLabel('Class name').fill(name);
  await button(page, 'Save').click();
  if (!list) return;
  await button(page, 'Class list').click();
  await page.getByLabel('Names').fill(list);
  await dialog(page)
    .getByRole('button', { name: /^Save \d/ })
    .click();
}

test('two classes hold exactly what was done, through a retake, a rename, pastes and a second tab', async ({
  page,
  context,
}) => {
  test.slow();
  await page.goto(`/teachers/?${SET}`);
  await expect(page.locator('.handout svg.qr')).toBeVisible();
  await page.goto('/teachers/class/');
  await addClass(page, '5A', 'Room 4\r\nSurname;First name\r\nRUIZ;ANA\r\n;\r\nTORRES;ANA\r\nLI;BO\r\nABEL;ZOË');
  await expect(news(page)).toHaveText('Saved the list of 5A, with 4 new students.');
  const other = await context.newPage();
  await other.goto('/teachers/class/');
  await addClass(other, '5B', 'Chi Tran\nDev Rao\nEli Gold');

  const chat = [
    `3/4/26, 1:20 PM - Ana Ruiz: ${codeFor(SET, 'AAAAA', 'C3')}`,
    `3/4/26, 1:21 PM - Ana: ${codeFor(SET, 'CCCCC', '03')}`,
    `3/4/26, 1:22 PM - Mom’s phone: ${codeFor(SET, 'DDDDD', '00')}`,
  ];
  await preview(page, chat.join('\n'));
  await expect(page.locator('.preview option:checked')).toHaveText(['Ana Ruiz · 5A', 'Decide later', 'Decide later']);
  await page.locator('.preview select').last().selectOption({ label: 'Bo Li · 5A' });
  await expectAccessible(page, 'main');
  await button(page, 'Add 3 results').click();
  await expect(news(page)).toContainText('Added to 5A: Ana Ruiz and Bo Li.');
  await page.reload();
  await button(page.getByRole('region', { name: 'Whose is this?' }), 'Ana Torres · 5A').click();

  const form = [
    'Timestamp,Email,Student ID,Name,Code',
    `3/4/2026 9:01:02,ct@school.org,202600001234,"Tran, Chi",${codeFor(SET, 'EEEEE', '30')}`,
    `3/4/2026 9:01:09,dr@school.org,202600001235,Dev Rao,${codeFor(SET, 'FFFFF', '00')}`,
  ];
  await paste(other, form.join('\r\n'));
  await expect(news(other)).toHaveText('Added to 5B: Chi Tran and Dev Rao.');

  // Her link is opened in a tab of its own, while 5B was the last class worked on.
  const third = await context.newPage();
  await third.goto(linkFor(SET, 'ana r', 'GGGGG', '00'));
  await expect(news(third)).toContainText('Added to 5A as a retake by Ana Ruiz.');
  await third.close();

  await button(page, 'Bo Li').click();
  await button(page, 'Rename').click();
  await page.getByLabel('Name', { exact: true }).fill('Li, Bowen');
  await button(page, 'Save').click();
  await expect(news(page)).toHaveText('Bo Li in 5A is now Bowen Li.');
  await page.goBack();
  await page.getByLabel('Sort by surname').check();

  await other.reload();
  await expectGrid(page, ['Zoë Abel Not handed in', 'Bowen Li 2/2', 'Ana Ruiz attempt 2 2/2', 'Ana Torres 1/2']);
  await expectGrid(other, ['Chi Tran 1/2', 'Dev Rao 2/2', 'Eli Gold Not handed in']);
  const csvOf = async (tab) =>
    Papa.parse(await savedBy(tab, 'Export CSV'))
      .data.slice(1)
      .map((cells) => cells.join());
  expect(await csvOf(page)).toEqual([
    'Zoë Abel,Week 1,,,,,,,0',
    'Bowen Li,Week 1,2,1,1,First try,First try,,1',
    'Ana Ruiz,Week 1,2,1,1,First try,First try,,2',
    'Ana Torres,Week 1,1,1,0,First try,Missed,,1',
  ]);
  expect(await csvOf(other)).toEqual([
    'Chi Tran,Week 1,1,0,1,Missed,First try,,1',
    'Dev Rao,Week 1,2,1,1,First try,First try,,1',
    'Eli Gold,Week 1,,,,,,,0',
  ]);

  await button(page, 'Ana Ruiz').click();
  await expect(page.locator('.pupil-view tbody tr')).toHaveText([
    /^Week 1.*2\/2/,
    /earlier attempt.*Sows into the other store.*0\/2/,
  ]);
  await expectAccessible(page, 'main');
  expect(Math.max(...(await pageCounts(page)))).toBe(1);
});

test('with no list a name makes a pupil, and a retake can be made another', async ({ page }) => {
  await page.goto(linkFor(SET, 'Sam', 'AAAAA', '30'));
  await expectGrid(page, ['Sam 1/2']);
  await page.goto(linkFor(SET, 'Sam', 'AAAAA', '20'));
  await expect(news(page)).toHaveText('Updated in My class: Sam.');
  await page.goto(linkFor(SET, 'sam', 'CCCCC', '00'));
  await expectGrid(page, ['Sam attempt 2 2/2']);
  await button(page, 'It is another student').click();
  await expectGrid(page, ['Sam 1/2', 'sam (2) 2/2']);
  await button(page, 'Undo').click();
  await expectGrid(page, ['Sam attempt 2 2/2']);
});

test('a pupil is merged, moved and removed, and each can be undone', async ({ page, context }) => {
  await page.goto('/teachers/class/');
  await addClass(page, '5B');
  await addClass(page, '5A');
  await paste(page, [linkFor(SET, 'Sam', 'AAAAA', '30'), linkFor(SET, 'Sammy', 'CCCCC', '00')].join('\n'));
  for (const [tool, said, left] of [
    ['Merge', 'Merged Sammy into Sam in 5A.', ['Sam attempt 2 2/2']],
    ['Move', 'Moved Sammy from 5A to 5B.', ['Sam 1/2']],
    ['Remove student', 'Removed Sammy from 5A.', ['Sam 1/2']],
  ]) {
    await button(page, 'Sammy').click();
    await button(page, tool).click();
    if (tool !== 'Remove student') await button(dialog(page), tool).click();
    await expect(news(page)).toHaveText(said);
    if (tool === 'Merge') await button(page, '5A').click();
    await expectGrid(page, left);
    await button(page, 'Undo').click();
    await expect(news(page)).toHaveText(`This was undone: ${said}`);
    await expect(news(page)).toBeFocused();
    await expectGrid(page, ['Sam 1/2', 'Sammy 2/2']);
  }

  // A link with a new name cannot say which class it is for. Undo must not then take it back too.
  await button(page, 'Sammy').click();
  await button(page, 'Remove student').click();
  const other = await context.newPage();
  await other.goto(linkFor(SET, 'Kit', 'DDDDD', '00'));
  await expect(button(page, 'Undo')).toHaveCount(0);
  await button(other, 'New student · 5B').click();
  await expect(news(other)).toHaveText('Added to 5B: Kit.');
});

test('a typed code is tried against every assignment that was shown', async ({ page }) => {
  await page.goto('/teachers/?puzzles=w101.w102');
  await page.getByLabel(/^Title/).pressSequentially('Do it.');
  await expect(page.getByLabel('Link for the class')).toHaveValue(/Do\+it%2E$/);
  await page.goto('/print/worksheet/?puzzles=c102.c103');
  await expect(page.locator('.worksheet-page')).toBeVisible();
  await page.goto('/teachers/class/?check=a');
  await expect(page.getByLabel('Assignment').locator('option')).toHaveCount(5);
  await button(page, 'Type a code').click();
  await type(page, 'Sam', codeFor('puzzles=w101.w102&title=Do+it.', 'AAAAA', '03'));
  await expect(page.getByLabel('Assignment').locator(':checked')).toHaveText('Do it. (1)');
  await type(page, 'Sam', codeFor('puzzles=c102.c103', 'CCCCC', '00'));
  await expectGrid(page, ['Sam 2/2']);

  await page.goto('/teachers/class/?puzzles=nonsense');
  await expect(page.getByRole('alert')).toContainText('nonsense');
});

test('a teacher is reminded to back up, until they do', async ({ page }) => {
  await page.goto(linkFor(SET, 'Sam', 'AAAAA', '30'));
  expect(await savedBy(page, 'Save a backup')).toContain('Sam');
  await expect(page.locator('.reminder')).toHaveCount(0);
  await expect(page.locator('#news [role=status]:focus')).toContainText(/last-stone-[\d-]+\.json/);
  await page.goto(linkFor(SET, 'Kit', 'CCCCC', '30'));
  await expect(page.locator('.reminder')).toBeVisible();
});

test.describe('on a pupil’s tablet', () => {
  test.use({ viewport: PHONE });

  test('the card shares its link, and shows nobody else’s results', async ({ page }) => {
    await page.addInitScript(() => (navigator.share = async ({ url }) => void (window.shared = url)));
    await page.goto(linkFor(SET, 'Classmate', 'AAAAA', '30'));
    await expectGrid(page, ['Classmate 1/2']);
    await page.goto(`/set/?${SET}`);
    await solve(page, 'w301');
    await button(page, 'Next').click();
    await button(page, 'Skip').click();
    await expect(page.locator('[data-outcome] .tally')).toHaveText(['1', '0', '0', '1']);
    await page.getByLabel('Your name').fill('Sam');
    await button(page, 'Share').click();
    await expect.poll(() => page.evaluate(() => window.shared)).toContain('/teachers/class/#name=Sam&');

    await page.getByRole('link', { name: 'Link for the teacher' }).click();
    for (const arrive of [() => undefined, () => page.reload()]) {
      await arrive();
      await expect(page.getByRole('heading', { name: 'Your teacher does not have this yet' })).toBeVisible();
      await expect(page.getByText('Classmate')).toHaveCount(0);
    }
    await button(page, 'I am the teacher. Add it here').click();
    await expectGrid(page, ['Classmate 1/2', 'Sam 1/2']);
  });

  test('the next pupil erases nothing, is warned of a name that is taken, and can be renamed', async ({ page }) => {
    await page.goto('/set/?puzzles=w101');
    await solve(page, 'w101');
    await button(page, 'See my card').click();
    await page.getByLabel('Your name').fill('Sam');
    await button(page, 'Next student').click();
    await page.getByLabel('Nickname (optional)').fill('sam ');
    await expect(dialog(page).getByRole('alert')).toContainText('already has that name');
    await page.getByLabel('Nickname (optional)').fill('Kit');
    await button(page, 'Save').click();
    await expect(page.locator('#w101')).toHaveAttribute('data-result', 'open');

    await page.goto('/learners/');
    await button(page, 'Sam').click();
    await page.goto('/learners/');
    await page
      .getByRole('button', { name: /^Change/ })
      .first()
      .click();
    await page.getByLabel('Nickname (optional)').fill('Samuel');
    await button(page, 'Save').click();
    await page.goto('/set/?puzzles=w101');
    await button(page, 'Samuel').click();
    await expect(page.getByRole('heading', { name: 'Result card for Samuel' })).toBeVisible();
  });

  test('the rules check does not lead to the referee', async ({ page }) => {
    await page.goto('/set/?check=a');
    await button(page, 'More').click();
    await expect(button(page, 'Say the score')).toBeAttached();
    await expect(page.getByRole('link', { name: 'Open in the referee' })).toHaveCount(0);
  });
});
