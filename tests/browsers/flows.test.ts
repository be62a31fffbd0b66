import { once } from 'node:events';
import { By, Key } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { siteServer } from '../../src/cli/server';
import { END, findExercise, stepsOf } from '../../src/content/exercises';
import { puzzlesOf } from '../../src/content/puzzles/allPuzzles';
import { drillFor } from '../../src/tutor';
import { ENGINES } from './engines';

const PATIENCE = 30_000;
/** Anything quicker is a double tap. */
const BETWEEN_TAPS = 550;
const [PUZZLE] = puzzlesOf('chain');

describe.each(Object.entries(ENGINES))('%s', (_, start) => {
  let driver, stop, server;

  beforeAll(async () => {
    server = siteServer('dist');
    await once(server.listen(0, '127.0.0.1'), 'listening');
    ({ driver, stop } = await start());
    await driver.manage().window().setRect({ width: 820, height: 1000 });
    await open('/about/');
    await driver.executeScript(`localStorage['last-stone:speed'] = '{"version":1,"speed":"fast"}'`);
  });
  afterAll(async () => {
    await stop?.();
    server.close().closeAllConnections();
  });

  const open = (path) => driver.get(`http://127.0.0.1:${server.address().port}${path}`);
  const look = (selector) =>
    driver.executeScript(
      'return [...document.querySelectorAll(arguments[0])].find((each) => each.getClientRects().length)',
      selector,
    );
  const find = (selector) => driver.wait(() => look(selector), PATIENCE, `No ${selector} is shown`);
  const textOf = async (selector) => (await find(selector)).getAttribute('textContent');
  async function tap(selector) {
    await driver.sleep(BETWEEN_TAPS);
    const target = await find(selector);
    await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', target);
    await target.click();
  }
  const press = (name) => driver.findElement(By.xpath(`//button[normalize-space()="${name}"]`)).click();

  async function solve(exercise) {
    const root = `astro-island:not([ssr]) #${exercise.id}`;
    for (const answer of drillFor(exercise).solution()) {
      await find(`${root} :is(.playable, .choices)`);
      await tap(
        'cell' in answer
          ? `${root} [data-cell="${answer.cell}"]`
          : `${root} .choices > :nth-child(${answer.choice + 1})`,
      );
    }
    await find(`${root}[data-result=solved] .stage-sheet.good .main`);
  }

  test('a lesson is played to its stars', async () => {
    await open('/es/learn/extra-turn/');
    for (const { id, goal } of stepsOf('extra-turn')) {
      const main = `[data-step="${id}"] astro-island:not([ssr]) .stage-sheet .main`;
      await (goal ? solve(findExercise(id)) : tap(main));
      await tap(main);
    }
    await find(`[data-step="${END}"][data-stars="3"]`);
    await driver.navigate().refresh();
    expect(await (await find('[data-stars="3"] [role=img]')).getAttribute('aria-label')).toMatch(/^3 de 3/);
  });

  test('a puzzle is solved', async () => {
    await open(`/practice/?puzzle=${PUZZLE.id}`);
    await solve(PUZZLE);
    expect(await textOf('.stage [role=status]')).toContain('extra turns in a row');
  });

  test('a game against the computer ends, and is reviewed', async () => {
    await open('/play/?opponent=rung-7&position=2.1.0.2.1.1.17-1.2.0.1.2.1.17-a');
    const mine = '#table .pit.near .playable';
    while (!(await (await find(`${mine}, .winner`)).getAttribute('class')).includes('winner'))
      await tap(
        `#table [data-cell="${await driver.executeScript(`return document.querySelector('${mine}').closest('.pit').dataset.cell`)}"]`,
      );
    const [, a, b] = /\.(\d+)-.*\.(\d+)-end$/.exec(await (await find('#table .board')).getAttribute('data-position'));
    expect(Number(a) + Number(b)).toBe(48);
    await tap('.best-move a');
    await find('.balance[role=slider]');
  });

  test('Oware’s opponent answers from its worker', async () => {
    await open('/family/oware/play/?opponent=hard');
    await tap('astro-island:not([ssr]) [data-cell="2"]');
    await driver.wait(async () => /moves=a3\.b\d/.test(await driver.getCurrentUrl()), PATIENCE);
    expect(await textOf('.stage [role=status]')).toContain('Owl sowed');
  });

  test('a clicker shows a slide’s answer', async () => {
    await open('/teachers/period-3/present/?grades=3-5#problem');
    await (await find('.slide .stage-task')).sendKeys(Key.PAGE_DOWN);
    expect(await textOf('.equation')).toBe('14 = 1 × 13 + 1');
  });

  test('a pasted board is read', async () => {
    await open('/referee/');
    await find('astro-island:not([ssr]) .board');
    await driver.executeScript('document.querySelector("textarea").closest("details")?.setAttribute("open", "")');
    const box = await find('textarea');
    await box.clear();
    // WebKit's driver drops a newline character.
    await box.sendKeys(['| 6 | 1 | 5 | 2 | 3 | 4 |', '5 |   | 7', '| 2 | 3 | 0 | 1 | 4 | 5 |'].join(Key.RETURN));
    await driver.executeScript('arguments[0].select()', box);
    await box.sendKeys(Key.chord(Key.CONTROL, 'x'));
    await box.sendKeys(Key.chord(Key.CONTROL, 'v'));
    expect(await find('.board[data-position="2.3.0.1.4.5.7-4.3.2.5.1.6.5-a"]')).toBeTruthy();
  });

  test('a result code reaches the class', async () => {
    const set = `?puzzles=${PUZZLE.id}`;
    await open(`/set/${set}`);
    await solve(PUZZLE);
    await tap('.stage-sheet .main');
    const code = await textOf('.result-code');

    await open(`/teachers/class/${set}`);
    await find('astro-island:not([ssr]) .collector');
    await press('Type a code');
    await (await find('.typing input[list]')).sendKeys('Red');
    await (await find('.typing input[required]')).sendKeys(code.toLowerCase());
    await press('Add');
    expect(await textOf('tbody tr')).toBe('Red1/11/1');
  });

  test('the site opens with its host gone', async () => {
    await open('/about/');
    await find('#kept-offline');
    const { port } = server.address();
    server.close().closeAllConnections();
    await driver.get(`http://127.0.0.1:${port}/learn/capture/#capture-puzzle`);
    await solve(findExercise('capture-puzzle'));
    expect(await driver.getTitle()).toBe('Capture · Last Stone');
  });
});
