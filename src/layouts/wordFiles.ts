import { hashOf } from '../content/hash';
import type { Locale } from '../i18n';
import { partOf } from '../i18n/catalogs';
import type { WordFile } from '../i18n/english';

/** A file of words. Its name changes with its text, so a browser may cache it for good. */
export function wordFile(locale: Locale, file: WordFile): { path: string; text: string } {
  const text = JSON.stringify(partOf(locale, file));
  return { path: `_astro/${locale}/${file}.${hashOf(text).toString(36)}`, text };
}
