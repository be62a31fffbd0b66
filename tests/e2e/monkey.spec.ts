// Seeded taps, keys, Back and reload on each activity. `MONKEY_SEED` and `MONKEY_STEPS` try others, and more.
import { finish, formatPosition, namesGame, parseLink, replay } from '../../src/engine';
import { pick, seededRandom } from '../../src/engine/random';
import { PHONE, expect, test } from './support/fixtures';
import { hurry } from './support/play';
import { IS_FULL, sample } from './support/sample';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? sample(70, 25));
/** These leave the page, or put another board in place of the game. */
const SPARED =
  '[data-print], [data-copy-link], [data-share], .result-card .main, .full-screen *, .count-pad *, .rules-picker *, .paste-box *, .board-questions *';
const KEYS = [
  'Tab',
  'Shift+Tab',
  'Enter',
  'Space',
  'Escape',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'PageDown',
  'PageUp',
  '3',
];

/** A link that names a game names the one on the board. */
function showsLinkedGame({ search, boards: [shown] }) {
  if (!namesGame(search)) return;
  const game = parseLink(search).value;
  const { position } = replay(game);
  expect([position, finish(position, game.rules)?.position ?? position].map(formatPosition)).toContain(shown.position);
}

function showsLinkedPuzzle({ search, exercises }) {
  const linked = search ? new URLSearchParams(search).getAll('puzzle') : ['capture-puzzle'];
  expect(exercises).toEqual(linked);
}

function showsPuzzleOfSet({ search, exercises }) {
  expect(new URLSearchParams(search).get('puzzles').split('.')).toEqual(expect.arrayContaining(exercises));
}

function showsLinkedStep({ hash, steps }) {
  expect(steps).toEqual([hash.slice(1) || steps[0]]);
}

const TOTALS = { '/learn/first-game/': [36] };

const ACTIVITIES = [
  ['/'],
  ['/learn/one-turn/', showsLinkedStep],
  ['/learn/capture/?view=page'],
  ['/learn/first-game/', showsLinkedStep],
  ['/practice/', showsLinkedPuzzle],
  ['/set/?puzzles=x201.n101.e101.w101', showsPuzzleOfSet],
  ['/embed/chain-three/'],
  ['/embed/set/?puzzles=d101.m101', showsPuzzleOfSet],
  ['/embed/?rules=standard&pie=true', showsLinkedGame],
  ['/play/', showsLinkedGame],
  ['/play/?pie=true&opponent=friend', showsLinkedGame],
  ['/referee/?pie=true', showsLinkedGame],
  ['/analysis/?pie=true', showsLinkedGame],
];

/** In the browser: the address, and every board as it is drawn at this moment. */
function look() {
  const sum = (numbers) => numbers.reduce((total, number) => total + Number(number), 0);
  const boards = [...document.querySelectorAll('[data-position]:not(.rule-picture *)')].map((root) => ({
    position: root.dataset.position,
    stones: sum(root.dataset.position.match(/\d+/g)),
    drawn: root.querySelectorAll('.stones circle').length,
    inHand: root.querySelectorAll('.hand circle').length,
    counted: sum([...root.querySelectorAll('.count')].map((count) => count.textContent)),
  }));
  return {
    search: location.search,
    hash: location.hash,
    steps: [...document.querySelectorAll('[data-step]')]
      .filter((step) => step.checkVisibility())
      .map(({ dataset }) => dataset.step),
    boards,
    exercises: [...document.querySelectorAll('.exercise.screen')].map(({ id }) => id),
    isLoading: document.querySelector('[ssr][client=load], .stage.working, .default-hidden') !== null,
    alerts: [...document.querySelectorAll('[role=alert]')]
      .filter((alert) => alert.checkVisibility())
      .map((alert) => alert.textContent),
  };
}

/** In the browser: scrolls to one of the buttons that a reader could tap, and says where it is. */
function aim([kind, choice, isCareful, spared]) {
  const root = document.querySelector('dialog[open]') ?? document.querySelector('main');
  const all = [...root.querySelectorAll('button')].filter((each) => each.checkVisibility() && !each.matches(spared));
  const fitting = all.filter((each) => each.matches('.hollow') === (kind === 'pit'));
  const playable = fitting.filter((each) => isCareful && each.querySelector('.playable'));
  const among = [playable, fitting, all].find(({ length }) => length > 0) ?? [root];
  const target = among[Math.floor(choice * among.length)];
  target.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

async function act(page, random) {
  const kind = pick(
    ['pit', 'pit', 'pit', 'pit', 'pit', 'button', 'button', 'button', 'key', 'key', 'twice', 'travel'],
    random,
  );
  if (kind === 'key') {
    const key = pick(KEYS, random);
    // A digit would set a count of the referee's board.
    const leaves = await page.evaluate(
      (spared) => document.activeElement.matches(spared),
      `a, select, input, .set-up *, ${SPARED}`,
    );
    await page.keyboard.press(leaves ? 'Tab' : key);
    return key;
  }
  if (kind === 'travel') {
    const way = pick(['reload', 'goBack', 'goForward'], random);
    const leaves = way === 'goBack' && !(await page.evaluate(() => navigation.canGoBack));
    await page[way]();
    if (leaves) {
      // The computer's move changes the address too, which `goBack` can mistake for having arrived.
      await page.waitForURL('about:blank');
      await page.goForward();
      await page.locator('main').waitFor();
    }
    return way;
  }
  const [x, y] = await page.evaluate(aim, [kind, random(), random() < 0.7, SPARED]);
  await page.mouse[kind === 'twice' ? 'dblclick' : 'click'](x, y);
  return `${kind} ${Math.round(x)},${Math.round(y)}`;
}

test.use({ viewport: PHONE });

for (const [place, [route, agreesWithAddress]] of ACTIVITIES.entries()) {
  if (!IS_FULL && place % 3 > 0) continue;
  test(`a monkey finds nothing wrong with ${route}`, async ({ page, context, problems }) => {
    const random = seededRandom(SEED, place);
    await hurry(context);
    await page.goto(route);
    const [done, seen] = [[], new Set()];

    // How many boards come up depends on how soon the computer answers, so it goes on until it has seen a few.
    for (let step = 0; step < STEPS || (seen.size <= 2 && step < 4 * STEPS); step++) {
      // Half of the time, moves are still being played back when the next tap comes.
      if (step % 10 === 0) await page.emulateMedia({ reducedMotion: step % 20 ? 'no-preference' : 'reduce' });
      await expect(async () => {
        const view = await page.evaluate(look);
        expect(view.isLoading).toBe(false);
        expect([...problems, ...view.alerts]).toEqual([]);
        for (const { position, stones, drawn, inHand, counted } of view.boards) {
          // A move that is sown by hand has stones that are in no hollow yet.
          expect([stones, stones + inHand]).toContain(drawn);
          expect(counted + inHand).toBe(drawn);
          expect(TOTALS[route] ?? [48]).toContain(drawn);
          seen.add(position);
        }
        agreesWithAddress?.(view);
      }, done.slice(-12).join(', ')).toPass({ timeout: 15_000, intervals: [20] });
      done.push(await act(page, random));
    }
    expect(seen.size).toBeGreaterThan(2);
  });
}
