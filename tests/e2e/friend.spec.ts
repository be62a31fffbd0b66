import { PHONE, board, button, expect, expectAccessible, pit, ready, test, watchForProblems } from './support/fixtures';
import { addLayoutChecks, faultsOn } from './support/layout';
import { openPlay, positionOn, shown, table } from './support/play';

async function friendIn(context) {
  await context.addInitScript(() => (navigator.share = async ({ url }) => (window.shared = url)));
  await addLayoutChecks(context);
  const page = await context.newPage();
  await page.setViewportSize({ ...PHONE, height: 560 });
  return page;
}

async function send(page) {
  await button(page, 'Send my move').click();
  await expect(button(page, 'Send it again')).toBeVisible();
  return page.evaluate(() => window.shared);
}

/** Plays the last pit with stones until the turn is over. */
async function playTurn(page) {
  const choices = table(page).locator('button.pit:has(.playable), .stage-sheet .main');
  while (!(await choices.last().innerText()).includes('Send')) await choices.last().click();
  return send(page);
}

async function open(page, link) {
  await page.goto('about:blank');
  await page.goto(link);
  await ready(table(page));
}

for (const hasPie of [false, true]) {
  test(`two browsers play a whole game by links${hasPie ? ', under the pie rule @full' : ''}`, async ({
    browser,
    context,
    baseURL,
  }) => {
    const elsewhere = await browser.newContext({ baseURL, reducedMotion: 'reduce', serviceWorkers: 'block' });
    const problems = await watchForProblems(elsewhere);
    const [host, guest] = [await friendIn(context), await friendIn(elsewhere)];
    await openPlay(host, `?stones=3&pie=${hasPie}`);
    await button(host, 'New game').click();
    await host.getByRole('radio', { name: 'A friend far away' }).check();
    await button(host, 'Start the game').click();
    const invitation = await playTurn(host);
    await expect(button(host, 'Undo')).toHaveCount(0);

    await open(guest, invitation);
    await expect(shown(guest)).toContainText('Hello!');
    await expect(board(guest).locator('.near.pit').first()).toHaveAttribute('aria-label', /^B1, your pit/);
    expect(await faultsOn(guest)).toEqual([]);
    if (hasPie) await button(guest, 'Swap sides').click();
    else await pit(guest, 'A1').click();
    const answer = await playTurn(guest);

    const expectRefused = async (page, link, words) => {
      const before = await positionOn(page);
      await open(page, link);
      await expect(page.getByRole('alert')).toContainText(words);
      expect(await positionOn(page)).toBe(before);
    };
    await expectRefused(host, invitation, 'the link that you sent');
    await open(host, answer);
    await expectRefused(host, answer, 'opened this link before');
    await open(guest, await playTurn(host));
    await expectRefused(guest, invitation, 'an older one');
    await expectRefused(guest, invitation.replace(/moves=.*/, 'moves=a2'), 'changes an earlier move');
    await expectAccessible(guest);

    for (
      let [mover, other] = [guest, host];
      (await mover.locator('.winner').count()) === 0;
      [mover, other] = [other, mover]
    ) {
      await open(other, await playTurn(mover));
      await expect(other.locator('.winner, .playable').first()).toBeVisible();
    }
    for (const page of [host, guest]) {
      await button(page, 'See the review').click();
      await expect(page.locator('.balance')).toBeVisible();
      await page.goBack();
      expect(await page.evaluate(() => JSON.parse(localStorage['laststone:learner:packed-games']).games.length)).toBe(
        1,
      );
    }
    await button(guest, 'Rematch').click();
    await open(host, await playTurn(guest));
    await expect(shown(host)).toContainText('Hello!');
    expect(problems).toEqual([]);
    await elsewhere.close();
  });
}

test('the tab that waits keeps up with a link that opens in another, and Continue returns to the game', async ({
  context,
}) => {
  const [first, second] = [await friendIn(context), await friendIn(context)];
  await open(first, '/play/?friend=k7&seat=second&rules=standard&moves=a1');
  await pit(first, 'B1').click();
  await send(first);
  await open(second, '/play/?FRIEND=K7&amp;seat=second&moves=a1.b1.a3.');
  const position = await positionOn(second);
  await expect(board(first)).toHaveAttribute('data-position', position);
  await first.goto('/');
  await first.getByRole('link', { name: 'Continue: Your game' }).click();
  await expect(board(first)).toHaveAttribute('data-position', position);
});
