import { store } from './support/faults';
import { PHONE, board, button, expect, expectAccessible, pit, ready, test } from './support/fixtures';
import { START, playOn, status, table } from './support/play';
import { sampledLocales } from './support/sample';
import { pathTo, wordsFor } from './support/words';

// A1 captures seven, and that ends the game.
const WON_IN_ONE = '1.0.0.0.0.0.19-0.0.0.0.6.2.20-a';

const rival = (page) => table(page).locator('.rival');
const isUpsideDown = (part) =>
  part.evaluate((element) => {
    let way = 1;
    for (let at = element; at; at = at.parentElement) way *= new DOMMatrix(getComputedStyle(at).transform).a;
    return way < 0;
  });

for (const locale of sampledLocales) {
  const t = wordsFor(locale);
  const play = pathTo(locale, '/play/');

  test.describe(locale, () => {
    test.use({ viewport: PHONE });

    test('a win has a screen of its own, which leads to the next rung', async ({ page, context }) => {
      const tallies = [{ rung: 'rung-1', won: 1 }];
      await store(page, { 'laststone:learner:ladder': { version: 1, rung: 'rung-2', tallies } });
      await page.goto(`${play}?position=${WON_IN_ONE}&opponent=rung-1`);
      await expect(rival(page)).toHaveText(`${t.play['rung-1']()} ${t.rungs['rung-1']()}`);
      await pit(page, 'A1').click();
      await expect(table(page).getByRole('heading')).toHaveText(t.gameEnd.youWin());
      await expect(table(page).locator('.score-bar strong')).toHaveText(['22', '26']);
      await expect(status(page)).toContainText(t.gameEnd.yourCapture({ count: 7, number: 1 }));
      await expect(table(page).locator('.best-move')).toContainText(t.feats.capture({ count: 7 }));
      for (const part of [board(page), page.getByRole('link', { name: t.play.seeReview() })])
        await expect(part).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);

      const main = table(page).locator('.stage-sheet .main');
      await expect(main).toHaveText(t.play.playNext({ name: t.play['rung-2']() }));
      await main.click();
      await expect(board(page)).toHaveAttribute('data-position', START);

      const later = await context.newPage();
      await later.goto(play);
      await expect(rival(later)).toContainText(t.play['rung-2']());
      await rival(later).click();
      const dialog = later.getByRole('dialog');
      await dialog.getByRole('radio', { name: t.play['rung-1']() }).check();
      await expect(dialog).toContainText(t.rungs.record({ won: 1, tied: 0, lost: 0 }));
      await expectAccessible(later, 'dialog');
      await dialog.getByRole('radio', { name: t.play['rung-8']() }).check();
      await button(dialog, t.play.start()).click();
      await expect(rival(later)).toContainText(t.play['rung-8']());
    });

    test('two people play face to face', async ({ page }) => {
      await page.setViewportSize({ width: 768, height: 1024 });
      await page.goto(play);
      await button(page, t.play.newGame()).click();
      const dialog = page.getByRole('dialog');
      await dialog.getByRole('radio', { name: t.play.friend() }).check();
      await dialog.getByLabel(t.play.faceToFace()).check();
      await button(dialog, t.play.start()).click();

      const place = await board(page).boundingBox();
      await pit(page, 'A1').click();
      const far = table(page).locator('.far-sheet');
      await expect(far.locator('p')).toHaveText(t.brief.turnOf({ name: t.board.side({ side: 2 }) }));
      await pit(page, 'A2').click();
      await expect(far.locator('p')).toHaveText(t.brief['other-row']());
      const parts = [far.locator('p'), button(page, t.coach.hint()), pit(page, 'B1').locator('.count')];
      for (const part of parts) await expect.poll(() => isUpsideDown(part)).toBe(true);
      for (const part of [status(page), pit(page, 'A1').locator('.count')])
        await expect.poll(() => isUpsideDown(part)).toBe(false);
      await expectAccessible(page);

      // The coach talks only to whoever is to move.
      await button(page, t.coach.hint()).click();
      await expect(table(page).locator('.far .target')).toBeVisible();
      await expect(table(page).locator('.said > [aria-hidden]')).toBeEmpty();

      await pit(page, 'B1').click();
      await expect.poll(() => isUpsideDown(button(page, t.coach.hint()))).toBe(false);
      await expect.poll(() => board(page).boundingBox()).toEqual(place);
      await page.reload();
      await ready(table(page));
      await playOn(page);
      await expect(far.locator('p')).toHaveText(await table(page).getByRole('heading').innerText());
    });
  });
}

test.describe('with text at 200%', () => {
  test.use({ viewport: PHONE });

  for (const query of ['', '?opponent=friend&moves=a1', `?position=${WON_IN_ONE}&moves=a1`]) {
    test(`nothing overlaps on /es/play/${query}`, async ({ page }) => {
      await page.goto(`/es/play/${query}`);
      await ready(table(page));
      await page.evaluate(() => (document.documentElement.style.fontSize = '212.5%'));
      const parts = table(page).locator(':is(.seat > *, .store .label, .winner h2, .score-bar, .reply, button.button)');
      const overlaps = await parts.filter({ visible: true }).evaluateAll((all) =>
        all.flatMap((one, place) =>
          all.slice(place + 1).flatMap((other) => {
            const [a, b] = [one, other].map((part) => part.getBoundingClientRect());
            const isApart = a.right <= b.left || b.right <= a.left || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
            return isApart || one.contains(other) ? [] : `${one.textContent} / ${other.textContent}`;
          }),
        ),
      );
      expect(overlaps).toEqual([]);
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    });
  }
});
