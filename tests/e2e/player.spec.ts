import { END, LESSONS, exercisesOf, isRace, stepsOf } from '../../src/content/exercises';
import { CELLS } from '../../src/engine';
import { LOCALES, hasPage } from '../../src/i18n/locales';
import { drillFor } from '../../src/tutor';
import { WHOLE_LOCALES } from '../unit/support/languages';
import { store } from './support/faults';
import {
  PHONE,
  button,
  expect,
  expectAccessible,
  inSpanishFromMore,
  more,
  pit,
  softly,
  test,
} from './support/fixtures';
import { hurry } from './support/play';
import { controlFor, expectStars, expectStep, mainButton, mainStepsOf, outOfSight, walk, step } from './support/player';
import { sample, sampledLocales } from './support/sample';

const CORE = LESSONS.slice(0, LESSONS.indexOf('first-game'));

const ways = {
  touch: {
    use: { viewport: PHONE, hasTouch: true },
    locales: sample(LOCALES, ['es']),
    lessons: sample(LESSONS, ['setup', 'first-game', 'openings']),
    // A finger that is quicker than a reader's would be taken for a double tap, so the touches carry their own times.
    async presser(page) {
      const screen = await page.context().newCDPSession(page);
      let timestamp = Date.now() / 1000;
      return async (target) => {
        const { x, y, width, height } = await target.boundingBox();
        timestamp++;
        const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
        await page.evaluate(
          () =>
            void (window.tapped = new Promise((resolve) =>
              addEventListener('click', () => setTimeout(resolve), { once: true }),
            )),
        );
        await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
        await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
        await page.evaluate(() => window.tapped);
      };
    },
  },
  keyboard: {
    use: { viewport: { width: 1280, height: 800 } },
    locales: sample(WHOLE_LOCALES, ['en']),
    lessons: sample(LESSONS, ['capture']),
    presser: async (page) => async (target) => {
      const side = () =>
        target.evaluate((element) => {
          const focused = document.activeElement;
          if (element === focused) return 'here';
          return element.compareDocumentPosition(focused) & 4 ? 'Shift+Tab' : 'Tab';
        });
      for (let [key, presses] = [await side(), 0]; key !== 'here'; [key, presses] = [await side(), presses + 1]) {
        expect(presses).toBeLessThan(30);
        await page.keyboard.press(key);
      }
      await page.keyboard.press('Enter');
    },
  },
};

for (const [way, { use, locales, lessons, presser }] of Object.entries(ways)) {
  test.describe(`by ${way}`, () => {
    test.use(use);

    for (const [locale, lesson] of locales.flatMap((each) => lessons.map((id) => [each, id]))) {
      if (!hasPage(locale, `/learn/${lesson}/`)) continue;
      test(`${locale} ${lesson} is walked to three stars with no scrolling`, async ({ page, context }) => {
        await hurry(context);
        await page.goto(locale === 'en' ? `/learn/${lesson}/` : `/${locale}/learn/${lesson}/`);
        const expectInSight = (id) => softly.poll(() => step(page).evaluate(outOfSight), id).toEqual([]);
        await walk(page, lesson, await presser(page), { onStep: expectInSight, onDone: expectInSight });
        await expectStars(page, 3);
        await expectInSight(END);
      });
    }
  });
}

for (const locale of sampledLocales) {
  test(`in ${locale}, the reply to a wrong choice or a wrong pit fits a phone`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    for (const lesson of sample(LESSONS, ['endgame'])) {
      for (const exercise of exercisesOf(lesson)) {
        const drill = drillFor(exercise);
        const answers = [...drill.choices.map((_, choice) => ({ choice })), ...CELLS.map((cell) => ({ cell }))];
        const wrong = answers.filter((answer) => drill.answer(drill.start, answer).result === 'missed');
        for (const answer of wrong.slice(0, 2)) {
          await page.goto(`${locale === 'en' ? '' : `/${locale}`}/learn/${lesson}/#${exercise.id}`);
          await controlFor(page, answer).click();
          await expect(step(page).locator('.stage-sheet')).toHaveClass(/miss/);
          await softly.poll(() => step(page).evaluate(outOfSight), exercise.id).toEqual([]);
          if (drill.answer(drill.start, answer).line.length > 0) await mainButton(page).click();
        }
      }
    }
  });
}

test('a step that is solved by its number key leaves the focus on Next', async ({ page }) => {
  await page.goto('/learn/capture/');
  await button(page, 'Skip').press('Enter');
  await expectStep(page, 'capture-puzzle');
  await page.keyboard.press('Tab');
  await page.keyboard.press('1');
  await expect(button(page, 'Next')).toBeFocused();
});

/** The words that a step shows or says before the reader acts, but for the board's labels and the sheet's buttons. */
/** The words to read. A step's title says where the reader is, as the bar does. */
const wordsOn = (page) =>
  step(page).evaluate((root) => {
    const count = (selector) =>
      [...root.querySelectorAll(selector)]
        .filter((part) => part.checkVisibility())
        .flatMap(({ innerText }) => innerText.match(/\S+/g) ?? []).length;
    return count('.stage-task, .stage-under, .reply') - count('.step-title, .stage-task .visually-hidden');
  });

test('the core lessons take at most 100 taps and 700 words, from Start to the first game @full', async ({
  page,
  context,
}) => {
  await hurry(context);
  let [taps, words] = [0, 0];
  const press = (target) => (taps++, target.click());
  const inRace = (target) => target.click();
  await page.goto('/');
  await press(page.getByRole('link', { name: 'Start learning' }));
  for (const lesson of CORE) {
    await walk(page, lesson, isRace(lesson) ? inRace : press, { onStep: async () => (words += await wordsOn(page)) });
    words += await wordsOn(page);
    await press(mainButton(page));
  }
  await expectStep(page, 'first-game');
  expect(taps).toBeLessThanOrEqual(100);
  expect(words).toBeGreaterThan(300);
  expect(words).toBeLessThanOrEqual(700);
});

for (const lesson of sample(LESSONS, ['one-turn'])) {
  test(`each step of ${lesson} is short and accessible, and can be skipped @full`, async ({ page }) => {
    await page.setViewportSize(PHONE);
    await page.goto(`/learn/${lesson}/`);
    for (const { id } of mainStepsOf(lesson)) {
      await expectStep(page, id);
      await softly.poll(() => wordsOn(page), id).toBeLessThanOrEqual(25);
      await expectAccessible(page);
      await button(step(page), /^(Skip|Next)$/).click();
    }
    await expectStars(page, 0);
    await expectAccessible(page);
    await button(page, 'Go back to what is left').click();
    await expectStep(page, stepsOf(lesson).find(({ show }) => !show).id);
  });
}

test('Back, Forward and a reload keep the step, and the bar lists them all', async ({ page }) => {
  await page.goto('/learn/capture/');
  await button(page, 'Skip').click();
  await pit(step(page), 'A1').click();
  await button(page, 'Next').click();
  await page.reload();
  await expectStep(page, 'nothing-facing');
  for (const [travel, id] of [
    ['goBack', 'capture-puzzle'],
    ['goBack', 'how-to-capture'],
    ['goForward', 'capture-puzzle'],
  ]) {
    await page[travel]();
    await expectStep(page, id);
  }

  await page.setViewportSize({ width: 800, height: 720 });
  await page.getByRole('button', { name: 'Step 2 of 5' }).click();
  const list = page.getByRole('dialog');
  await expect(list.getByRole('listitem')).toHaveCount(8);
  await expect(list.locator('[aria-current=true]')).toHaveAccessibleName('The capture puzzle Done');
  await expectAccessible(page, '#steps');
  await list.getByRole('link', { name: 'A full lap' }).click();
  await expectStep(page, 'thirteen-stones');
  await expect(list).toBeHidden();
});

test('the language switch keeps the step, and the try in hand', async ({ page }) => {
  await page.goto('/learn/extra-turn/#chains');
  await pit(step(page), 'A6').click();
  await inSpanishFromMore(step(page));
  await expect(page).toHaveURL(/\/es\//);
  await expectStep(page, 'chain-three');
  await expect(step(page).locator('.board')).toHaveAttribute('data-position', '3.2.6.5.2.0.6-4.3.2.5.3.2.5-a');
});

test('"Read as one page" is remembered, and a link to it is not', async ({ page }) => {
  await page.goto('/learn/setup/?view=page');
  await expect(step(page)).toHaveCount(5);
  await expect(page.getByText('egg carton')).toBeVisible();
  await expect(button(page, 'Skip')).toHaveCount(0);

  await page.goto('/learn/capture/#their-side');
  await (await more(step(page))).getByRole('link', { name: 'Read as one page' }).click();
  await expect(step(page)).toHaveCount(8);
  await expect(page.locator('#their-side')).toBeInViewport();
  await page.goto('/learn/setup/');
  await expect(step(page)).toHaveCount(5);

  await page.getByRole('link', { name: 'Go step by step' }).click();
  await page.goto('/learn/capture/');
  await expectStep(page, 'how-to-capture');
});

test('on one page, a reply by keyboard comes into view, and so does one on a phone held sideways', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/learn/capture/?view=page');
  const exercise = page.locator('#their-side');
  await exercise.locator('.choices').evaluate((choices) => choices.scrollIntoView({ block: 'end' }));
  await button(exercise, 'Capture').press('Enter');
  await expect(exercise.getByRole('status')).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 844, height: 390 });
  for (const [route, root] of [
    ['/', '.hero'],
    ['/learn/capture/?view=page#capture-puzzle', '#capture-puzzle'],
    ['/learn/capture/#capture-puzzle', '#capture-puzzle'],
  ]) {
    await page.goto(route);
    await pit(page.locator(root), 'A2').click();
    for (const part of ['.stage-task', '.wood', '[role=status]'])
      await expect(page.locator(`${root} ${part}`)).toBeInViewport({ ratio: 0.99 });
  }
});

test('"Which store is yours?" does not say, until it is answered', async ({ page }) => {
  await page.goto('/learn/setup/#find-your-store');
  const stores = step(page).locator('.store');
  const tints = () =>
    stores
      .locator('.bowl')
      .evaluateAll((bowls) => new Set(bowls.map((bowl) => getComputedStyle(bowl).background)).size);
  const labels = () => stores.locator('.label').evaluateAll((all) => all.map(({ dataset }) => dataset.text));
  expect(await labels()).toEqual(['?', '?']);
  await expect.poll(() => tints()).toBe(1);
  await stores.first().click();
  await expect.poll(labels).toEqual(['You', 'Them']);
  await expect.poll(() => tints()).toBe(2);
});

test('home says where to continue', async ({ page }) => {
  await store(page, {
    'last-stone:progress': { version: 1, solved: [...exercisesOf('setup').map(({ id }) => id), 'sow-by-hand'] },
  });
  await page.goto('/');
  await expect(page.locator('.site-header nav a:visible')).toHaveCount(7);
  await page.getByRole('link', { name: 'Continue Take a turn' }).click();
  await expectStep(page, 'predict-last-stone');
});
