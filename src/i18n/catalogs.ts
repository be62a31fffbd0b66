// For the build only: every language's messages.
import { phrasings } from './en/phrasings';
import { ENGLISH, WORD_FILES } from './english';
import type { English, Part } from './english';
import { DEFAULT_LOCALE } from './locales';
import type { Locale } from './locales';
import type { Translations } from './message';
import type { Phrasings } from './phrasings';

/** A function, so that a script with no bundler can still import this file, and read the English. */
const translations = (): Record<string, unknown> =>
  import.meta.glob(['./*/*.json', '!./*/translated.json'], { eager: true, import: 'default' });

/** `npm run languages` holds each file to the shape of the English. */
const find = (locale: Locale, part: Part): unknown =>
  locale === DEFAULT_LOCALE ? ENGLISH[part] : translations()[`./${locale}/${part}.json`];

export const hasPart = (locale: Locale, part: Part): boolean => find(locale, part) !== undefined;

/** Nothing falls back to English, so a page whose words are missing fails the build. */
export function partOf<Name extends Part>(locale: Locale, part: Name): (typeof ENGLISH)[Name] {
  if (!hasPart(locale, part)) throw new Error(`src/i18n/${locale}/${part}.json is missing.`);
  return find(locale, part) as (typeof ENGLISH)[Name];
}

export const catalogOf = (locale: Locale): Translations<English> =>
  Object.assign({}, ...[...WORD_FILES, 'frame' as const].map((part) => find(locale, part)));

/** A language can do without them. */
export const phrasingsOf = (locale: Locale): Phrasings =>
  locale === DEFAULT_LOCALE ? phrasings : ((translations()[`./${locale}/phrasings.json`] ?? {}) as Phrasings);
