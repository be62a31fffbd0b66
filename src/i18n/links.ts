import { DEFAULT_LOCALE, hasPage } from './locales';
import type { Locale } from './locales';

/** A file that is the same in every language, such as `/icon.svg`, under the base path. */
export function assetPath(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}

/**
 * A route such as `/learn/capture/#recap`, in a language and under the base path. Every internal link uses this.
 * A page that the language lacks is linked in English, and the page's styles then say so.
 */
export function pathTo(locale: Locale, route: string): string {
  return assetPath(locale === DEFAULT_LOCALE || !hasPage(locale, route) ? route : `/${locale}${route}`);
}
