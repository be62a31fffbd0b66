import { copyToClipboard, offerToShare } from '../../browser/clipboard';
import { pageWords } from '../../i18n';
import type { Words } from '../../i18n';
import { toast } from './toast';

/** For code that is fetched on demand, and did not arrive. */
export const sayNotLoaded = (): void => toast(pageWords().page.notLoaded());

export async function copyText(t: Words, text: string): Promise<void> {
  toast((await copyToClipboard(text)) ? t.page.copied() : t.page.notCopied({ text }));
}

/** Where the device has no share sheet, the link is copied. */
export async function shareLink(t: Words, url: string): Promise<void> {
  if (!(await offerToShare(url))) await copyText(t, url);
}
