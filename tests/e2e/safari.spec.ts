// Each fake behaves as Safari does, where Chromium does not.
import { readFileSync } from 'node:fs';
import { savedBy } from './support/classroom';
import { button, expect, expectPosition, pit, ready, test } from './support/fixtures';
import { openPlay, status } from './support/play';

/** Serves pages with their policy as that Safari understands it. */
const withPolicyAs = (context, understand) =>
  context.route(/\/(\?.*)?$/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/default-src[^"]+/, understand);
    await route.fulfill({ response, body });
  });

test('the solver runs where a worker goes by child-src, and then by default-src', async ({ page, context }) => {
  await withPolicyAs(context, (policy) =>
    policy.replace(/worker-src [^;]+/, `worker-src ${/child-src ([^;]+)/.exec(policy)?.[1] ?? "'none'"}`),
  );
  await openPlay(page);
  await pit(page, 'A1').click();
  await expect(status(page)).toContainText('Chick sowed');
});

test('a frame with no origin, where "self" matches nothing, says that it did not load', async ({
  page,
  context,
  problems,
}) => {
  await withPolicyAs(context, (policy) => policy.replace("script-src 'self'", 'script-src'));
  await page.goto('/embed/capture-puzzle/');
  await expect(page.getByRole('alert')).toContainText('did not load');
  problems.length = 0;
  expect(readFileSync('docs/hosting.md', 'utf8')).toContain('sandbox="allow-scripts allow-same-origin');
});

test('the keys work in a frame where :fullscreen is no selector', async ({ page, baseURL }) => {
  await page.addInitScript(() => {
    const { querySelector } = Document.prototype;
    Document.prototype.querySelector = function (selector) {
      if (selector.includes(':fullscreen')) throw new DOMException('Not a valid selector', 'SyntaxError');
      return querySelector.call(this, selector);
    };
    for (const name of ['fullscreenElement', 'fullscreenEnabled']) Reflect.deleteProperty(Document.prototype, name);
  });
  await page.route('**/school', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<iframe src="${baseURL}/embed/capture-puzzle/" height="700"></iframe>`,
    }),
  );
  await page.goto('/school');
  const frame = page.frameLocator('iframe');
  await ready(frame.locator('.stage'));
  await pit(frame, 'A1').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expectPosition(frame, '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b');
});

test('the advice is to back up, install and restore, in that order', async ({ page }) => {
  await page.goto('/learners/');
  await expect(page.locator('main')).toContainText(
    /starts empty.*backup first.*add the site to the home screen.*restore/,
  );
});

test.describe('in a home-screen app', () => {
  const asApp = (page, refusal) =>
    page.addInitScript((name) => {
      navigator.standalone = true;
      navigator.share = async ({ files }) => {
        if (name || !navigator.userActivation.isActive) throw new DOMException('', name ?? 'NotAllowedError');
        window.shared = await files[0].text();
      };
    }, refusal);

  test('a backup goes to the share sheet, since a download may fail', async ({ page }) => {
    await asApp(page);
    await page.goto('/learners/');
    await ready(button(page, 'Save a backup'));
    await button(page, 'Save a backup').click();
    await expect.poll(() => page.evaluate(() => window.shared)).toContain('"format":"last-stone-backup"');
  });

  test('it is downloaded if the sheet refuses it', async ({ page }) => {
    await asApp(page, 'NotAllowedError');
    await page.goto('/learners/');
    const backup = await savedBy(page, 'Save a backup');
    expect(backup).toContain('"format":"last-stone-backup"');
  });
});
