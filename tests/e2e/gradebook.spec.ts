import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { strFromU8, unzipSync } from 'fflate';
import { assignedLessons } from '../../src/content/assignedLessons';
import { checkQuestions } from '../../src/content/rulesCheck';
import { drillFor } from '../../src/tutor';
import { puzzleNamed } from '../unit/support/activities';
import { button, expect, expectResult, give, test } from './support/fixtures';
import { solutionOf } from './support/player';

/** A gradebook that keeps its record from one visit to the next, and lists every call that ends in an error. */
const GRADEBOOK = `<!doctype html><title>Gradebook</title><link rel="icon" href="data:,"><body>
<script src="/scorm12.js"></script>
<script>
  const errors = [];
  let record = {}, player;
  function enter() {
    player = new Scorm12API({ logLevel: 5 });
    player.loadFromJSON({ core: record }, 'cmi');
    window.API = new Proxy({}, { get: (_, call) => (...given) => {
      const answer = player[call](...given);
      if (player.LMSGetLastError() !== '0') errors.push(call + ' ' + given);
      if (call === 'LMSCommit') record = { lesson_status: player.cmi.core.lesson_status, score: { raw: player.cmi.core.score.raw } };
      return answer;
    } });
    document.body.insertAdjacentHTML('beforeend', '<iframe src="/index.html" width="900" height="680"></iframe>');
  }
  const leave = () => document.querySelector('iframe').remove();
  const seen = () => [record.lesson_status, record.score?.raw, errors];
</script>`;

let server;
test.afterEach(() => server?.close().closeAllConnections());

/** Downloads an assignment's package, and opens it in a gradebook on another origin. */
async function upload(page, query) {
  await page.goto(`/teachers/?${query}#links`);
  await page.getByText('Send scores to a gradebook').click();
  await expect(page.getByText('The file would point to this address')).toBeVisible();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download the SCORM file').click();
  const files = unzipSync(readFileSync(await (await downloading).path()));
  await page.evaluate(() => localStorage.clear());

  const served = { ...files, '': GRADEBOOK, 'scorm12.js': readFileSync('node_modules/scorm-again/dist/scorm12.js') };
  server = createServer(({ url }, response) =>
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html').end(served[url.slice(1)]),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return files;
}

const wrapper = (page) => page.frameLocator('iframe');
const site = (page) => wrapper(page).frameLocator('iframe');
const expectRecord = (page, status, score) => expect.poll(() => page.evaluate('seen()')).toEqual([status, score, []]);
const enter = (page) => page.evaluate('enter()');
const comeBack = (page) => page.evaluate('leave(); enter()');

/** Solves the first `right` of them, and passes the rest. */
async function work(page, exercises, right) {
  for (const [at, { id, solution }] of exercises.entries()) {
    const exercise = site(page).locator(`.exercise#${id}`);
    await expect(exercise).toBeVisible();
    if (at < right) {
      for (const answer of solution) await give(exercise, answer);
      await expectResult(exercise, 'solved');
    }
    await exercise.locator(at < right ? '.actions .main' : '.actions > :last-child').press('Enter');
  }
}
const withSolution = (exercise) => ({ id: exercise.id, solution: drillFor(exercise).solution() });

test('a set records its best score, starts over on each visit, and saves nothing', async ({ page, baseURL }) => {
  const puzzles = ['c102', 'c103', 'w101'].map(puzzleNamed).map(withSolution);
  const files = await upload(page, `puzzles=c102.c103.w101&title=${encodeURIComponent('Room <4> & "co"')}`);
  const manifest = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, 'text/xml');
    const [one, attribute] = [
      (tag) => xml.querySelector(tag),
      (tag, name) => xml.querySelector(tag).getAttribute(name),
    ];
    return {
      root: [xml.documentElement.namespaceURI, attribute('manifest', 'identifier')],
      schema: [one('schema').textContent, one('schemaversion').textContent],
      titles: [one('organization > title').textContent, one('item > title').textContent],
      links: [
        attribute('organizations', 'default') === attribute('organization', 'identifier'),
        attribute('item', 'identifierref') === attribute('resource', 'identifier'),
      ],
      resource: [
        attribute('resource', 'type'),
        one('resource').getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype'),
        attribute('resource', 'href'),
        attribute('file', 'href'),
      ],
    };
  }, strFromU8(files['imsmanifest.xml']));
  expect([Object.keys(files), manifest]).toEqual([
    ['imsmanifest.xml', 'index.html'],
    {
      root: ['http://www.imsproject.org/xsd/imscp_rootv1p1p2', expect.stringMatching(/^[a-z][\w-]+$/)],
      schema: ['ADL SCORM', '1.2'],
      titles: Array(2).fill(expect.stringContaining('Room <4> & "co"')),
      links: [true, true],
      resource: ['webcontent', 'sco', 'index.html', 'index.html'],
    },
  ]);

  await enter(page);
  await work(page, puzzles.slice(0, 1), 1);
  await page.evaluate(() => frames[0].postMessage({ type: 'last-stone:result', solved: 3, total: 3 }, '*'));
  await expectRecord(page, 'incomplete', '');
  await comeBack(page);
  await work(page, puzzles, 2);
  await expectRecord(page, 'completed', '67');
  await expect(site(page).locator('input, .qr, .result-code')).toHaveCount(0);
  await comeBack(page);
  await work(page, puzzles, 1);
  await expect(button(site(page), 'Do it again')).toBeVisible();
  await expectRecord(page, 'completed', '67');
  await page.goto(`${baseURL}/about/`);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test('a rules check is failed, and then passed', async ({ page }) => {
  const questions = checkQuestions('a').map(withSolution);
  await upload(page, 'check=a');
  await enter(page);
  await work(page, questions.slice(0, 2), 2);
  await comeBack(page);
  await work(page, questions, 7);
  await expectRecord(page, 'failed', '70');
  await button(site(page), 'Do it again').click();
  await work(page, questions, 8);
  await expectRecord(page, 'passed', '80');
});

test('a lesson is played on its own page, and is recorded at its end or on the way back', async ({ page }) => {
  const ids = Object.keys(assignedLessons['extra-turn']);
  async function takeLesson(count) {
    await site(page).getByRole('link', { name: /^Go:/ }).click();
    const step = site(page).locator('[data-step]:visible');
    for (const id of ids.slice(0, count)) {
      await expect(site(page).locator('html.assigned')).toBeVisible();
      await step.evaluate((_, hash) => (location.hash = hash), id);
      await expect(step).toHaveAttribute('data-step', id);
      for (const answer of solutionOf(id)) await give(step.locator('.exercise'), answer);
      await expectResult(step.locator('.exercise'), 'solved');
    }
  }
  await upload(page, 'lessons=extra-turn');
  await enter(page);
  await takeLesson(1);
  await comeBack(page);
  await expect(site(page).locator('.lesson-list')).toContainText('0 of 4');
  await expectRecord(page, 'incomplete', '');
  await takeLesson(2);
  await site(page)
    .locator('html')
    .evaluate(() => (location.hash = 'recap'));
  await expectRecord(page, 'completed', '50');
  await comeBack(page);
  await takeLesson(3);
  await site(page).locator('[data-step]:visible .stage-bar > a').click();
  await button(site(page), 'Finish').click();
  await expectRecord(page, 'completed', '75');
});

test('if the site cannot be reached, the page says so and reports nothing', async ({ page, baseURL, problems }) => {
  await upload(page, 'check=a');
  await page.route(`${baseURL}/**`, (route) => route.abort());
  await page.clock.install();
  await enter(page);
  await expect(wrapper(page).locator('iframe')).toBeAttached();
  await expect(async () => {
    await page.clock.runFor(15_000);
    await expect(wrapper(page).getByRole('alert')).toContainText('could not be loaded', { timeout: 500 });
  }).toPass();
  await expectRecord(page, undefined, undefined);
  problems.length = 0;
});
