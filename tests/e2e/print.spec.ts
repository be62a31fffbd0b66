import { LESSONS, exercisesOf } from '../../src/content/exercises';
import { PLANS } from '../../src/features/unit/plans';
import { WHOLE_LOCALES } from '../unit/support/languages';
import { puzzleIds, scan } from './support/classroom';
import { button, expect, expectAccessible, expectPosition, pit, test } from './support/fixtures';
import { WIDE_FONT } from './support/fonts';
import { PX_PER_MM, asPaper, pageCounts } from './support/paper';
import { sample, sampledLocales } from './support/sample';
import { pathTo } from './support/words';

test('the board is one page, with pits big enough for beans', async ({ page }) => {
  await page.goto('/print/board/');
  expect(await pageCounts(page)).toEqual([1, 1]);
  await asPaper(page);
  const { width, height } = await page.locator('.pit .bowl').first().boundingBox();
  expect(Math.min(width, height) / PX_PER_MM).toBeGreaterThan(26);
  await expect(page.locator('.paper-board figure')).toBeInViewport({ ratio: 1 });
});

test.describe(() => {
  test.use({ fontScale: WIDE_FONT });

  test('on the paper board, every label stays in its own column, in each language', async ({ page }) => {
    await asPaper(page);
    for (const locale of WHOLE_LOCALES) {
      await page.goto(pathTo(locale, '/print/board/'));
      const labels = await page.locator('.hollow .label').evaluateAll((all) =>
        all.map((label) => ({
          text: label.dataset.text,
          fits: label.scrollWidth <= label.parentElement.offsetWidth && label.scrollHeight <= label.offsetHeight + 2,
        })),
      );
      expect(labels).toHaveLength(14);
      expect.soft(labels.filter(({ fits }) => !fits)).toEqual([]);
    }
  });
});

test('the rule card that the kit leads to is one page', async ({ page }) => {
  await page.goto('/teachers/#print');
  await page.getByRole('link', { name: /^Rule card/ }).click();
  await page.waitForURL('/how-to-play/');
  expect(await pageCounts(page)).toEqual([1, 1]);
});

test('a Spanish sheet says how it was translated, with no page added', async ({ page }) => {
  await page.emulateMedia({ media: 'print' });
  for (const [route, pages, notes] of [
    ['rules/', 1, 1],
    ['print/board/', 1, 1],
    ['teachers/20-minutes/', 1, 1],
    ['teachers/45-minutes/?grades=3-5', 1, 1],
    [`print/worksheet/?puzzles=${puzzleIds(7).join('.')}`, 3, 3],
  ]) {
    await page.goto(`/es/${route}`);
    await expect(page.getByText('traducido del inglés').locator('visible=true')).toHaveCount(notes);
    expect.soft(await pageCounts(page), route).toEqual([pages, pages]);
  }
});

for (const locale of sampledLocales) {
  test(`a period’s plan in ${locale} is one page, and gives its address`, async ({ page }) => {
    for (const plan of PLANS) {
      await page.goto(pathTo(locale, `/teachers/${plan}/`));
      expect.soft(await pageCounts(page), plan).toEqual([1, 1]);
      await expect(page.locator('.plan-address')).toHaveText(`${page.url()}?grades=k-2&room=stations`);
    }
  });

  test(`a tournament in ${locale} has a page for each group`, async ({ page }) => {
    for (const [players, pages] of [
      [6, 1],
      [31, 6],
    ]) {
      await page.goto(pathTo(locale, `/print/tournament/?players=${players}`));
      await expect(page.locator('.tournament tbody tr')).toHaveCount(players);
      expect(await pageCounts(page)).toEqual([pages, pages]);
    }
  });
}

test('a worksheet stays without its key after a reload, and a long answer stays on one line', async ({ page }) => {
  await page.goto('/print/worksheet/?puzzles=m313');
  await asPaper(page);
  const answer = page.locator('.worksheet-key strong').first();
  await expect.poll(() => answer.evaluate((line) => line.getClientRects().length)).toBe(1);
  await page.emulateMedia({ media: 'screen' });
  await page.getByLabel('With the answer key').uncheck();
  await page.reload();
  await expect(page.getByLabel('With the answer key')).not.toBeChecked();
});

test('a worksheet has six puzzles to a page, and its key on a page of its own', async ({ page }) => {
  for (const [count, pages] of [
    [1, 2],
    [6, 2],
    [7, 3],
  ]) {
    await page.goto(`/print/worksheet/?puzzles=${puzzleIds(count).join('.')}`);
    await expect(page.locator('.worksheet-key li')).toHaveCount(count);
    expect(await pageCounts(page)).toEqual([pages, pages]);
  }
  await expect(page.getByText('works only on this computer')).toBeVisible();
  await expectAccessible(page, 'main');

  await page.goto('/print/worksheet/?puzzles=capture-puzzle');
  await expect(page.locator('.worksheet-key li')).toHaveText(/^A1 You sowed 2 stones from A1\..* captured 5 /);
});

test.describe('at a printer’s resolution', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the biggest worksheet keeps room to answer, and its code scans @full', async ({ page, baseURL }) => {
    const query = `puzzles=${puzzleIds(60).join('.')}&title=${'Wide+words+'.repeat(7)}end`;
    await page.goto(`/print/worksheet/?${query}`);
    await page.getByLabel('With the answer key').uncheck();
    expect(await pageCounts(page)).toEqual([10, 10]);

    await asPaper(page);
    const code = page.locator('.qr').first();
    await expect.poll(() => scan(code)).toBe(`${baseURL}/set/?${query}`);
    const square = await code.evaluate((svg) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width);
    expect(square / PX_PER_MM).toBeGreaterThan(0.499);
    const crowded = await page
      .locator('.worksheet-page li')
      .evaluateAll((puzzles) =>
        puzzles
          .filter((li) => li.getBoundingClientRect().bottom > li.parentElement.getBoundingClientRect().bottom + 1)
          .map((li) => li.firstChild.innerText),
      );
    expect(crowded).toEqual([]);
  });
});

test('a result card is one page, with no buttons', async ({ page }) => {
  await page.goto('/set/?puzzles=c102');
  await button(page, 'Skip').click();
  await expect(page.locator('.result-card')).toBeVisible();
  expect(await pageCounts(page)).toEqual([1, 1]);
  await asPaper(page);
  await expect(page.getByRole('button')).toHaveCount(0);
});

for (const lesson of sample(
  LESSONS.filter((id) => exercisesOf(id).length > 0),
  ['variants'],
)) {
  test(`${lesson} prints with no buttons, no split board, and its answers last`, async ({ page }) => {
    await page.goto(`/learn/${lesson}/`);
    await asPaper(page);
    // Pits and choices are buttons on screen, and part of the question on paper.
    await expect(page.locator(':is(button, select, summary, .button):not(.hollow, .choices *):visible')).toHaveCount(0);
    await expect(page.locator('.exercise :is(.reply, .answer):visible')).toHaveCount(0);

    const splittable = await page.locator('.board').evaluateAll((boards) =>
      boards
        .map((board) => board.closest('figure, .stage') ?? board)
        .filter((box) => getComputedStyle(box).breakInside !== 'avoid' || box.offsetHeight > innerHeight)
        .map((box) => box.innerText),
    );
    expect(splittable).toEqual([]);

    const key = page.locator('.lesson > :visible').last();
    await expect(key.getByRole('listitem')).toHaveCount(exercisesOf(lesson).length);
    await expect(key).toHaveCSS('break-before', 'page');
  });
}

test('a lesson that has been played prints its questions again, on four pages', async ({ page }) => {
  const puzzle = page.locator('#capture-puzzle');
  await page.goto('/learn/capture/#capture-puzzle');
  await pit(puzzle, 'A1').click();
  await expectPosition(puzzle, '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b');
  expect(await pageCounts(page, [1])).toEqual([4, 4]);
  await expectPosition(puzzle, '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a');
});

test('no page ends on a heading, even where break-after is ignored', async ({ page }) => {
  await page.goto('/teachers/45-minutes/');
  await asPaper(page);
  // Columns break as pages do, and can be measured.
  const stranded = await page.locator('.plan').evaluate((plan) => {
    const headings = [...plan.querySelectorAll('.heading')];
    for (const heading of headings) heading.style.breakAfter = 'auto';
    const columnOf = (part) => Math.floor(part.getClientRects()[0].left / 600);
    return Array.from({ length: 60 }, (_, step) => 200 + step * 7).flatMap((height) => {
      Object.assign(plan.style, {
        width: '600px',
        height: `${height}px`,
        columns: '1',
        columnGap: '0',
        columnFill: 'auto',
      });
      const parted = headings.filter((heading) => {
        const next = heading.nextElementSibling;
        return columnOf(heading.firstElementChild) !== columnOf(next.querySelector('li') ?? next);
      });
      return parted.map(({ innerText }) => `${innerText} at ${height}`);
    });
  });
  expect(stranded).toEqual([]);
});
