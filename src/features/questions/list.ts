// The behavior of the list of questions, which is not an island.
import { effect } from '@preact/signals';
import * as v from 'valibot';
import { address } from '../../browser/address';
import { withSeating } from '../../browser/address/seating';
import { listen, onClick } from '../../browser/events';
import { showContent } from '../../browser/inline/showContent';
import { pageWords } from '../../browser/words';
import type { QuestionId } from '../../content/questions';
import { formatRules, presets } from '../../engine/core';
import type { Rules } from '../../engine/core';
import type { Slot } from '../../state/address';
import { rulesInLink, usualRules } from '../../state/myRules';
import { searchOf } from './search';
import { tellVerdict } from './verdicts';

const BEST = 3;

const t = await pageWords();
const box = document.querySelector('#search') as HTMLInputElement;
const list = document.querySelector('#questions') as HTMLElement;
const rest = document.querySelector('#rest') as HTMLButtonElement;
const rows = [...list.querySelectorAll<HTMLDetailsElement>('.question')];
const textIn = (row: Element, selector: string): string => row.querySelector(selector)?.textContent ?? '';
const questions = rows.map((row) => ({
  id: row.id,
  sentences: [textIn(row, 'h2'), textIn(row, '.verdict'), ...(row.dataset.phrasings ?? '').split('|')],
  detail: textIn(row, '.detail'),
}));
let search: ReturnType<typeof searchOf> | undefined;

function rank(): void {
  const query = box.value.trim();
  const { ids, isWeak } = query
    ? (search ??= searchOf(t, questions))(query)
    : { ids: rows.map(({ id }) => id), isWeak: false };
  const ranked = ids.flatMap((id) => rows.filter((row) => row.id === id));
  ranked.forEach((row, place) => (row.hidden = query !== '' && place >= BEST));
  if (ranked.some((row, place) => row !== list.children[place])) list.append(...ranked);
  rest.hidden = !query;
  list.classList.toggle('searched', query !== '');
  document.querySelector('#found')?.replaceChildren(query && t.questionSearch[isWeak ? 'weak' : 'best']());
}

const QUERY: Slot<string> = { name: 'query', schema: v.string() };

function searchFor(text: string): void {
  box.value = text;
  address.remember(QUERY, text);
  rank();
}

/** The longer answers and their boards are of the standard rules, and say so where the verdict is not. */
function showVerdicts(rules: Rules): void {
  const margin = Number(list.dataset.margin);
  for (const row of rows) {
    const [verdict, usual] = [rules, presets.standard].map((each) =>
      tellVerdict(t, row.id as QuestionId, each, margin),
    );
    row.querySelector('.verdict')?.replaceChildren(verdict === usual ? verdict : t.questionsPage.unusual({ verdict }));
    const share = { title: row.querySelector('h2')?.textContent, link: `?${formatRules(rules)}#${row.id}` };
    row.querySelector('[data-share]')?.setAttribute('data-share', JSON.stringify([share]));
    row.querySelector('.usual')?.replaceChildren(verdict === usual ? '' : t.questionsPage.usually({ verdict: usual }));
  }
}

let followed = '';

function followRules(): void {
  const linked = rulesInLink(address.search).rules;
  const rules = linked ?? usualRules();
  if (formatRules(rules) !== followed) showVerdicts(rules);
  followed = formatRules(rules);
  const referee = document.querySelector<HTMLAnchorElement>('.not-here a');
  if (referee) referee.search = withSeating(linked ? formatRules(linked) : '');
  showContent();
}

function openAnchor(): void {
  const row = rows.find(({ id }) => `#${id}` === address.hash);
  if (!row) return;
  if (row.hidden) searchFor('');
  row.open = true;
  row.scrollIntoView();
}

if (!address.isTranslated) box.value = address.recall(QUERY) ?? box.value;
effect(followRules);
rank();
openAnchor();

box.addEventListener('input', () => {
  searchFor(box.value);
  // A phone's keyboard would hide the answers.
  box.scrollIntoView();
});
rest.addEventListener('click', () => {
  rows.forEach((row) => (row.hidden = false));
  rest.hidden = true;
  list.children[BEST].querySelector('summary')?.focus();
});
listen(['hashchange'], openAnchor);
// The question is still as it was when its click arrives.
onClick('.question > summary', ({ parentElement }) => {
  const { id, open } = parentElement as HTMLDetailsElement;
  if (!open) address.replace({ hash: `#${id}` });
  else if (address.hash === `#${id}`) address.replace({ hash: '' });
});

listen(['beforeprint'], () => {
  const closed = rows.filter(({ open }) => !open);
  const setOpen = (isOpen: boolean): void => closed.forEach((row) => (row.open = isOpen));
  setOpen(true);
  addEventListener('afterprint', () => setOpen(false), { once: true });
});
