import { copyToClipboard, offerToShare } from '../../browser/clipboard';
import { pageWords } from '../../browser/words';
import type { Words } from '../../i18n';
import { toast } from '../ui/toast';

/** For code that is fetched on demand, and did not arrive. */
export const sayNotLoaded = (): void => void pageWords().then((t) => toast(t.page.notLoaded()));

/** Resolves to whether it was copied. */
export async function copyText(t: Words, text: string): Promise<boolean> {
  const isCopied = await copyToClipboard(text);
  toast(isCopied ? t.page.copied() : t.page.notCopied({ text }));
  return isCopied;
}

/** Resolves to whether the link has gone. Where the device has no share sheet, it is copied. */
export async function shareLink(t: Words, url: string): Promise<boolean> {
  const sharing = await offerToShare({ url });
  return sharing === 'unavailable' ? copyText(t, url) : sharing === 'shared';
}
