// A page's words come in files of their own, which `Document.astro` names. Nothing is drawn until they are here.
import { wordsFor } from '../i18n';
import type { Locale, Words } from '../i18n';
import { addWords, receiveWords } from '../i18n/words';

async function fetchWords(): Promise<Words> {
  const links = [...document.querySelectorAll<HTMLLinkElement>('link[data-words]')];
  const files = await Promise.all(links.map(async ({ href }) => (await fetch(href)).json()));
  receiveWords(Object.assign({}, ...files));
  return wordsFor(document.documentElement.lang as Locale);
}

/** The page shows its alert, with Reload, and whatever waits for the words goes on waiting. */
function giveUp(): Promise<never> {
  document.documentElement.classList.add('not-loaded');
  return new Promise(() => undefined);
}

let words: Promise<Words> | undefined;

export const pageWords = (): Promise<Words> => (words ??= fetchWords().catch(giveUp));

/** The page's words, with one more file of them. */
export async function wordsWith(file: string): Promise<Words> {
  const [t, sections] = await Promise.all([pageWords(), (await fetch(file)).json()]);
  addWords(t.locale, sections);
  return t;
}
