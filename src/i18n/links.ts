import { DEFAULT_LOCALE } from './locales';
import type { Locale } from './locales';

/** A file that is the same in every language, such as `/icon.svg`, under the base path. */
export function assetPath(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}

/** A route such as `/learn/capture/#recap`, in a language and under the base path. Every internal link uses this. */
export function pathTo(locale: Locale, route: string): string {
  return assetPath(locale === DEFAULT_LOCALE ? route : `/${locale}${route}`);
}
