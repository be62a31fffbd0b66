import { LOCALES, DEFAULT_LOCALE, wordsFor } from '../../i18n';
import type { Words } from '../../i18n';

export const pageWords = (): Words =>
  wordsFor(LOCALES.find((locale) => locale === document.documentElement.lang) ?? DEFAULT_LOCALE);

/** Listens for clicks on whatever matches, now or later. */
export function onClick(selector: string, listener: (element: HTMLElement) => void): void {
  document.addEventListener('click', ({ target }) => {
    const element = target instanceof Element && target.closest<HTMLElement>(selector);
    if (element) listener(element);
  });
}

let toastTimer: number | undefined;

/** Says something briefly, on the screen and to a screen reader. */
export function toast(text: string): void {
  const region = document.getElementById('toast');
  region?.replaceChildren(text);
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => region?.replaceChildren(), 2500 + text.length * 100);
}

export function copyText(text: string): Promise<void> {
  const { page } = pageWords();
  // The clipboard is missing over plain HTTP, and refused in some frames.
  return Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(page.copied, () => page.notCopied({ text }))
    .then(toast);
}
