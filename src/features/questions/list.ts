// The behavior of the list of questions, which is not an island.
import { readAddress, readAnchor, remember, setAddress } from '../../browser/address';
import { listen, onClick } from '../../browser/events';
import { pageWords } from '../../i18n';
import { search } from './search';

const t = pageWords();
const box = document.querySelector('#search') as HTMLInputElement;
const questions = [...document.querySelectorAll<HTMLDetailsElement>('.question')].map((row) => ({
  row,
  summary: `${row.querySelector('summary')?.textContent} ${row.dataset.words}`,
  detail: row.querySelector('.detail')?.textContent ?? '',
}));

function filter(): void {
  const found = search(t, box.value, questions);
  for (const question of questions) question.row.hidden = !found.includes(question);
  const count = found.length;
  const result = count === 0 ? t.questionSearch.none() : t.questionSearch.found({ count });
  document.querySelector('#found')?.replaceChildren(count === questions.length ? '' : result);
}

function searchFor(text: string): void {
  box.value = text;
  remember({ query: text });
  filter();
}

function openAnchor(): void {
  const row = questions.find(({ row: { id } }) => `#${id}` === readAnchor())?.row;
  if (!row) return;
  if (row.hidden) searchFor('');
  row.open = true;
  row.scrollIntoView();
}

const { memory, isTranslated } = readAddress();
if (typeof memory.query === 'string' && !isTranslated) box.value = memory.query;
filter();
openAnchor();

box.addEventListener('input', () => searchFor(box.value));
listen(['hashchange'], openAnchor);
// The question is still as it was when its click arrives.
onClick('.question > summary', ({ parentElement }) => {
  const { id, open } = parentElement as HTMLDetailsElement;
  if (!open) setAddress({ hash: `#${id}` });
  else if (readAnchor() === `#${id}`) setAddress({ hash: '' });
});

listen(['beforeprint'], () => {
  const closed = questions.filter(({ row }) => !row.open);
  const setOpen = (isOpen: boolean): void => closed.forEach(({ row }) => (row.open = isOpen));
  setOpen(true);
  addEventListener('afterprint', () => setOpen(false), { once: true });
});
