// Acts as a reader does. Each action resolves once the page has drawn what came of it.
import { act, cleanup, fireEvent, render } from '@testing-library/preact';
import { h } from 'preact';
import { expect, vi } from 'vitest';
import { seating } from '../../../src/browser/address/seating';
import { useLive } from '../../../src/browser/useLive';
import { downloaded } from '../../../src/components/exercise/puzzles';
import { findExercise } from '../../../src/content/exercises';
import { StorageAlerts } from '../../../src/features/learners/StorageAlerts';
import { localeOf, wordsFor } from '../../../src/i18n';
import { catalogOf } from '../../../src/i18n/catalogs';
import { receiveWords } from '../../../src/i18n/words';
import { announceChange } from '../../../src/storage/changes';
import { release, troubles } from '../../../src/storage/held';
import { learnerIdsInKeys } from '../../../src/storage/keys';
import { eraseProgress } from '../../../src/storage/learners';
import { ALL_RECORDS } from '../../../src/storage/registry';
import { drillFor } from '../../../src/tutor';
import { puzzleNamed } from '../../unit/support/activities';
import { safariBytes } from '../../unit/support/device';
import { browser } from './browser';
import { islandAt } from './islands';

/** Lets this many milliseconds pass. */
export async function wait(time = 0) {
  for (let left = time; left >= 0; left -= 250) {
    // Code that a page fetches on demand comes by the real clock.
    if (left >= time - 250) await vi.dynamicImportSettled();
    await act(() => vi.advanceTimersByTimeAsync(Math.min(left, 250) + 20));
  }
}

/** Long enough for the computer's whole turn, or for "Show me" to become available. */
export const pause = () => wait(4000);

function Alerts({ locale }) {
  // That damage was met outlasts a test, as it would a page, so the browser's tests look at its alert.
  const found = useLive(() => troubles().filter((trouble) => trouble !== 'damaged'), []);
  return h('div', { id: 'storage-alerts' }, h(StorageAlerts, { locale, troubles: found }));
}

export async function reload() {
  cleanup();
  for (const { format } of ALL_RECORDS) for (const id of [undefined, ...learnerIdsInKeys()]) release(format, id);
  downloaded.clear();
  Object.assign(seating, { mirror: undefined, upright: undefined });
  const { path, hash } = browser.history.read();
  const locale = localeOf({ locale: path.split('/')[1] });
  Object.assign(document.documentElement, { lang: locale, className: 'js player' });
  receiveWords(catalogOf(locale));
  const island = islandAt(wordsFor(locale), path.replace(`/${locale}/`, '/'), hash.slice(1));
  render(h('div', {}, h('main', {}, h('astro-island', {}, island)), h(Alerts, { locale }), h('p', { id: 'toast' })));
  await wait(250);
}

export async function visit(link) {
  cleanup();
  browser.history.follow(link);
  await reload();
}

export async function goBack(by = 1) {
  const before = browser.history.read().load;
  if (browser.history.entryAt(-by).load !== before) cleanup();
  await (browser.history.go(-by) ? reload() : wait(250));
}

export const goForward = () => goBack(-1);

export const url = () => browser.history.url();

/** Another tab changes storage, and this one hears of it. */
export async function inAnotherTab(change) {
  await act(async () => {
    await change();
    announceChange();
  });
  await wait();
}

/** Puts keys on the device. Objects are stored as JSON. */
export function store(keys) {
  for (const [key, value] of Object.entries(keys))
    browser.keys[key] = typeof value === 'string' ? value : JSON.stringify(value);
}

export const stored = (key) => JSON.parse(browser.keys[key] ?? 'null');

export const fillStorage = () => (browser.limit.bytes = safariBytes(browser.keys));

export function blockStorage() {
  const deny = () => {
    throw new DOMException('Access is denied', 'SecurityError');
  };
  vi.stubGlobal('localStorage', new Proxy({}, { get: deny, ownKeys: deny }));
}

/** An open dialog keeps the reader from the rest of the page. */
const inReach = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;

export const find = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];
export const textsOf = (selector) => all(selector).map(({ textContent }) => tidied(textContent));
export const textOf = (selector) => textsOf(selector).join(' ');

export const position = () => find('[data-position]')?.dataset.position;
export const result = () => find('[data-result]')?.dataset.result;
export const status = () => textOf('main [role=status]');
export const alert = () => textOf('[role=alert]');

const tidied = (text) => text.replace(/\s+/g, ' ').trim();
const isCalled = (name) => (text) => (name instanceof RegExp ? name.test(tidied(text)) : tidied(text) === name);

// Testing Library's search by role takes most of a second on a page of this size. The browser's tests check the roles.
const named = (selector, name, root) =>
  [...root.querySelectorAll(selector)].find((each) =>
    isCalled(name)(each.getAttribute('aria-label') ?? shownText(each)),
  );

const shownText = (node) =>
  node.getAttribute?.('aria-hidden') === 'true' || node.nodeName === 'SELECT'
    ? ''
    : (node.data ?? [...node.childNodes].map(shownText).join(''));

export const button = (name, root = inReach()) => named('button', name, root);
export const link = (name) => named('a[href]', name, document);

export function field(label) {
  const labels = [...inReach().querySelectorAll('label')];
  // A label may go on, as in "Nickname (optional)".
  const found = named('label', label, inReach()) ?? labels.find((each) => shownText(each).startsWith(label));
  if (!found) throw new Error(`No field is named ${label}. There are: ${labels.map(shownText).join(', ')}`);
  return found.querySelector('input, select, textarea');
}

/** What a screen reader calls a hollow. */
export const spoken = (hollow) => hollow.getAttribute('aria-label');

export async function click(element) {
  element.focus();
  fireEvent.click(element);
  await wait();
}

export async function press(name, root) {
  const found = button(name, root);
  if (!found) throw new Error(`No button is named ${name}. There are: ${textsOf('button:not(.hollow)').join(', ')}`);
  await click(found);
}

export const follow = (name) => visit(link(name).getAttribute('href'));

export const pit = (label) => find(`button[aria-label^="${label},"]`);

export async function sow(...labels) {
  for (const label of labels) await click(pit(label));
}

export async function type(label, text) {
  fireEvent.input(field(label), { target: { value: text } });
  await wait(250);
}

/** Picks an option by its value or its text. */
export async function select(label, choice) {
  const control = typeof label === 'string' ? field(label) : label;
  control.selectedIndex = [...control.options].findIndex(({ value, textContent }) =>
    [value, textContent].includes(choice),
  );
  expect(control.selectedIndex, choice).toBeGreaterThanOrEqual(0);
  await act(() => void control.dispatchEvent(new Event('change', { bubbles: true })));
  await wait(250);
}

export const check = (label) => click(field(label));

export async function openMore() {
  if (!find('.stage-more')) await press('More');
  return find('.stage-more');
}

/** Gives the tutor's answers: hollows, or choices by their place. */
export async function give(answers) {
  for (const answer of answers)
    await click('cell' in answer ? find(`[data-cell="${answer.cell}"]`) : all('.choices button')[answer.choice]);
}

export const openId = () => find('.exercise')?.id;

export const solve = (id = openId()) => give(drillFor(puzzleNamed(id) ?? findExercise(id)).solution());

/** Takes every hint, and then the answer. */
export async function showMe() {
  while (button('Hint')) await press('Hint');
  await wait(1000);
  await press('Show me');
}

/** Sows the first lit pit whenever one is offered, up to `count` times or to the end of the game. */
export async function playOn(count = Infinity) {
  for (let [left, idle] = [count, 0]; idle < 40 && !find('.ended, [data-result=solved]');) {
    const lit = find('.playable')?.closest('button');
    if (lit && left-- === 0) return;
    idle = lit ? 0 : idle + 1;
    await (lit ? click(lit) : wait(500));
  }
}

/** The text of the file that a button saves. */
export async function savedBy(name, root) {
  await press(name, root);
  return browser.files.at(-1).text();
}

/** From a list of learners. The new one is then playing. */
export async function addLearner(name) {
  await press('Add a learner');
  await type('Nickname (optional)', name);
  await press('Save');
}

/** On the learners' page. */
export async function chooseBackup(text) {
  const input = find('[type=file]');
  Object.defineProperty(input, 'files', { configurable: true, value: [new File([text], 'backup.json')] });
  await act(() => void input.dispatchEvent(new Event('change')));
  await wait(250);
}

export async function restore(text) {
  await visit('/learners/');
  await chooseBackup(text);
  await press('Restore');
  expect(status()).toContain('is restored');
}

/** What "Erase my progress" does. */
export const erase = () => inAnotherTab(eraseProgress);

/** What the Share button offers. */
export const shared = () => JSON.parse(find('[data-share]').dataset.share);
