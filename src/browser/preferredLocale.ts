import { DEFAULT_LOCALE, LOCALES } from '../i18n';
import type { Locale } from '../i18n';

/** The first of the browser's languages that the site has. */
export const preferredLocale = (): Locale =>
  navigator.languages.flatMap((tag) => LOCALES.filter((locale) => locale === tag.split('-')[0])).at(0) ??
  DEFAULT_LOCALE;
