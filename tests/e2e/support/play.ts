import { board, expect, ready } from './fixtures';

export const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';

export const table = (page) => page.locator('#table');
export const status = (page) => table(page).getByRole('status');
export const prompt = (page) => table(page).locator('.prompt').first();
/** What the sheet shows. */
export const shown = (page) => table(page).locator('.said [aria-hidden]');
export const moves = (page) => page.locator('.move-list button');
export const positionOn = (page) => board(page).getAttribute('data-position');

export const linkOf = async (page) =>
  JSON.parse(await table(page).locator('[data-share]').getAttribute('data-share'))[0].link;

export async function openPlay(page, query = '') {
  await page.goto(`/play/${query}`);
  await ready(table(page));
}

/** Makes the computer's choices repeatable, and its pauses short, as the reader's own setting would. */
export const hurry = (context) =>
  context.addInitScript(() => {
    Math.random = () => 0.25;
    if (origin !== 'null') localStorage.setItem('last-stone:speed', '{"version":1,"speed":"fast"}');
  });

/** Keeps back what is sent to workers until `releaseWorkers`, so that the computer thinks for as long as a test needs. */
export const holdWorkers = (page) =>
  page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
      document.body.dataset.held = String(held.length);
    };
    addEventListener('release', () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    });
  });

/** Serves a worker that fails at every question, until `unrouteAll`. */
export const breakWorkers = (context) =>
  context.route('**/solver.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => postMessage({ error: "broken" })' }),
  );

export const expectHeld = (page, count) => expect(page.locator('body')).toHaveAttribute('data-held', String(count));
export const releaseWorkers = (page) => page.evaluate(() => dispatchEvent(new Event('release')));

/** Sows the first pit with stones whenever a person is asked to, up to `count` times or to the end of the game. */
export const playOn = (page, count = 1000) =>
  table(page).evaluate(async (root, left) => {
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      const turn = root.querySelector('[data-position]').dataset.position.split('-')[2];
      if (turn === 'end') return;
      const pit = root.querySelector(`[tabindex="0"][aria-label^="${turn.toUpperCase()}"]:not([aria-label*=" 0 "])`);
      if (pit && left-- === 0) return;
      pit?.click();
    }
  }, count);
