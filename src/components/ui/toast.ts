import { copyToClipboard } from '../../browser/clipboard';
import { pageWords } from '../../i18n';
import type { Words } from '../../i18n';

let timer: number | undefined;

/** Says something briefly, on the screen and to a screen reader. */
export function toast(text: string): void {
  const region = document.getElementById('toast');
  region?.replaceChildren(text);
  clearTimeout(timer);
  timer = window.setTimeout(() => region?.replaceChildren(), 2500 + text.length * 100);
}

/** For code that is fetched on demand, and did not arrive. */
export const sayNotLoaded = (): void => toast(pageWords().page.notLoaded());

export async function copyText(t: Words, text: string): Promise<void> {
  toast((await copyToClipboard(text)) ? t.page.copied() : t.page.notCopied({ text }));
}
