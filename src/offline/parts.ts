// A device keeps the site in parts. An address here is relative to the site's root.
import { DEFAULT_LOCALE, LOCALES } from '../i18n/locales';
import type { Locale } from '../i18n/locales';

export type Part = 'shared' | Locale | `${Locale}-embeds`;

/** What the build tells the service worker. */
export interface Release {
  /** The hash of each file, as `fetch` checks it. */
  readonly files: Readonly<Record<string, string>>;
  readonly packs: Readonly<Partial<Record<Part, { readonly url: string; readonly integrity: string }>>>;
}

export const localeAt = (url: string): Locale =>
  LOCALES.find((locale) => locale === url.replace(/^_astro\//, '').split('/')[0]) ?? DEFAULT_LOCALE;

export const folderOf = (locale: Locale): string => (locale === DEFAULT_LOCALE ? '' : `${locale}/`);

export const isPage = (url: string): boolean => url === '' || url.endsWith('/');

const isUnder = (url: string, folder: string): boolean => url.startsWith(folderOf(localeAt(url)) + folder);

export function partOf(url: string): Part {
  if (isUnder(url, 'embed/')) return `${localeAt(url)}-embeds`;
  const isWords = /^_astro\/\w+\/|search\.json$/.test(url);
  return isPage(url) || isWords || url.endsWith('.webmanifest') ? localeAt(url) : 'shared';
}

/** What to keep for someone who opens a page. A teacher's plans project embeds. */
export function partsFor(url: string): Part[] {
  const locale = localeAt(url);
  return isUnder(url, 'teachers') || isUnder(url, 'embed') ? [locale, `${locale}-embeds`] : [locale];
}
