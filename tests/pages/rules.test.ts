import { beforeEach, expect, test, vi } from 'vitest';
import {
  alert,
  all,
  click,
  find,
  follow,
  goBack,
  inAnotherTab,
  press,
  reload,
  store,
  textOf,
  url,
  visit,
  wait,
} from './support/reader';
import { browser } from './support/browser';
import { saveMyRules } from '../../src/state/myRules';
import { presets } from '../../src/engine';

const answer = (name) => click(all('.picture-choice').find(({ textContent }) => textContent.includes(name)));
const marked = () => textOf('.picture-choice[aria-pressed=true]');

let replaced;
beforeEach(() => void (replaced = vi.spyOn(location, 'replace').mockImplementation(() => {})));

/** Follows the finder to the guide. */
async function arrive() {
  await wait(250);
  await visit(replaced.mock.lastCall[0]);
}

test('the rarer rules can be found too, and the finder ends in their guide', async () => {
  await visit('/rules/');
  await press('9');
  for (const name of ['my left', 'turn is over', 'turn is over', 'either row']) await answer(name);
  await press('Skip to the rules');
  await arrive();
  expect(url()).toBe('/how-to-play/?rules=standard&stones=9&capture=either-side&extra=none&mirror=true');
  expect(textOf('.rule')).toMatch(/9 stones.*on your left.*no extra turns.*in either row/);
});

test('the finder keeps its answers through a reload and Back', async () => {
  await visit('/rules/');
  await answer('5 stones');
  await answer('my right');
  await reload();
  expect(textOf('main')).toContain('Question 3 of 8');
  await goBack(2);
  expect([textOf('.finder-steps'), marked()]).toEqual(['Question 1 of 8', expect.stringContaining('5 stones')]);
});

test('the finder marks the saved answers', async () => {
  store({ 'last-stone:rules': { version: 1, rules: 'rules=vying' } });
  await visit('/rules/');
  expect(marked()).toContain('6 stones');
  expect(replaced).not.toHaveBeenCalled();
});

test('a preset needs no questions, and "None of these" says what the game may be', async () => {
  await visit('/rules/?rules=standard&question=capture');
  expect(textOf('.other-game')).toContain('Oware captures by making 2 or 3');
  await visit('/rules/');
  await press('Avalanche');
  await arrive();
  expect(textOf('.rule')).toContain('There are no captures');
});

test('a link to a card’s rule opens that rule of the guide', async () => {
  await visit('/rules/?rules=vying#capture');
  await arrive();
  expect(replaced.mock.lastCall).toEqual(['/how-to-play/?rules=vying#capture']);
});

test('an unknown rule is named as text, and leads nowhere', async () => {
  await visit('/rules/?capture=<b>all</b>');
  expect(alert()).toContain('“<b>all</b>” is an unknown choice for “capture”');
  expect(replaced).not.toHaveBeenCalled();
});

test('the mirror is saved with the rules, and not before', async () => {
  await visit('/rules/?question=mirror');
  await answer('my left');
  expect(url()).toContain('mirror=true');
  await visit('/how-to-play/');
  expect(find('.mirrored')).toBeNull();

  await visit('/how-to-play/?rules=standard&mirror=true');
  await press('Make these my rules');
  await visit('/how-to-play/');
  expect(textOf('.rule')).toContain('on your left');
});

test('the guide follows rules that another tab saves', async () => {
  await visit('/how-to-play/');
  await inAnotherTab(() => saveMyRules(presets.avalanche));
  expect(textOf('.opening')).toMatch(/Showing your saved rules. Avalanche rules.*There are no captures/);
});

test('the disputed board is a tap away, from the finder and from the guide', async () => {
  const back = '/referee/?rules=standard&stones=5&position=1.0.0.0.2.0.20-3.0.0.0.0.2.20-a&moves=a1';
  await visit('/referee/?position=1.0.0.0.2.0.20-3.0.0.0.0.2.20-a&moves=a1');
  await press(/Standard rules/);
  await follow('Not sure? Find your rules');
  await answer('5 stones');
  await follow('Back to your board');
  expect(url()).toBe(back);
  await goBack();
  await press('Skip to the rules');
  await arrive();
  await follow('Back to your board');
  expect(url()).toBe(back);
});

test('the guide plays itself in about a minute, waits while it is paused, and saves nothing', async () => {
  await visit('/how-to-play/');
  await press('Watch it in a minute');
  await vi.dynamicImportSettled();
  await wait(250);
  const shown = () => [textOf('.film strong'), find('.film .board').dataset.position];
  await wait(20_000);
  await press('Pause');
  const paused = shown();
  await wait(20_000);
  expect([shown(), paused[0]]).toEqual([paused, 'Capture.']);
  await press('Play');
  await wait(35_000);
  expect(shown()).toEqual(['Win.', '0.0.0.0.0.0.25-0.0.0.0.0.0.23-end']);
  await press('Replay');
  expect([shown()[0], browser.keys]).toEqual(['Set up.', {}]);
  await press('Close');
});
