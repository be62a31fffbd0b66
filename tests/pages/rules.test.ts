import { expect, test } from 'vitest';
import {
  alert,
  all,
  click,
  find,
  follow,
  goBack,
  press,
  reload,
  store,
  textOf,
  textsOf,
  url,
  visit,
} from './support/reader';

const ruleCard = () => textOf('.rule-card');
const answer = (name) => click(all('.picture-choice').find(({ textContent }) => textContent.includes(name)));

test('the rarer rules can be found too', async () => {
  await visit('/rules/');
  await press('9');
  for (const name of ['my left', 'turn is over', 'turn is over', 'either row']) await answer(name);
  await press('Skip to the card');
  expect(url()).toBe('/rules/?rules=standard&stones=9&capture=either-side&extra=none&mirror=true');
  expect(ruleCard()).toMatch(/9 stones.*on your left.*no extra turns.*in either row/);
});

test('the finder keeps its answers through a reload and Back', async () => {
  await visit('/rules/');
  await answer('5 stones');
  await answer('my right');
  await reload();
  expect(textOf('main')).toContain('Question 3 of 8');
  await goBack();
  expect(textOf('main')).toContain('Question 2 of 8');
  await press('Skip to the card');
  expect(textsOf('.finder-result h2')[0]).toContain('5 stones a pit');
});

test('the finder opens on the saved rules', async () => {
  store({ 'last-stone:rules': { version: 1, rules: 'rules=vying' } });
  await visit('/rules/');
  expect(textsOf('.finder-result h2')[0]).toBe('Vying rules');
});

test('a preset needs no questions, and "None of these" says what the game may be', async () => {
  await visit('/rules/?rules=standard&question=capture');
  expect(textOf('.other-game')).toContain('Oware captures by making 2 or 3');
  await visit('/rules/');
  await press('Avalanche');
  expect(ruleCard()).toContain('There are no captures');
});

test('an unknown rule is named as text, and gives no card', async () => {
  await visit('/rules/?capture=<b>all</b>');
  expect([alert(), find('.rule-card')]).toEqual([
    expect.stringContaining('“<b>all</b>” is an unknown choice for “capture”'),
    null,
  ]);
  expect(url()).toContain('capture=');
});

test('the mirror is saved with the rules, and not before', async () => {
  await visit('/rules/?question=mirror');
  await answer('my left');
  expect(url()).toContain('mirror=true');
  await visit('/how-to-play/');
  expect(textOf('#setup')).toContain('on your right');

  await visit('/rules/?rules=standard&mirror=true');
  await press('Make these my rules');
  await visit('/how-to-play/');
  expect(textOf('#setup')).toContain('on your left');
});

test('Back shows the answer that was given, and the disputed board is a tap away', async () => {
  await visit('/referee/?position=1.0.0.0.2.0.20-3.0.0.0.0.2.20-a&moves=a1');
  await follow('Not sure? Find your rules');
  await answer('5 stones');
  expect(url()).toContain('question=mirror');
  await goBack();
  expect(textOf('.picture-choice[aria-pressed=true]')).toContain('5 stones a pit');
  await follow('Back to your board');
  expect(url()).toBe('/referee/?position=1.0.0.0.2.0.20-3.0.0.0.0.2.20-a&rules=standard&stones=5&moves=a1');
});
