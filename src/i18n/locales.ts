import { catalogs } from './catalogs';

export type Locale = keyof typeof catalogs;

/** For the build only, like the catalogs. The mark lets the bundler drop both from the browser's code. */
export const LOCALES = /* @__PURE__ */ Object.keys(catalogs) as Locale[];

/** The one locale whose routes have no prefix. */
export const DEFAULT_LOCALE: Locale = 'en';

/** The locale of a route under `src/pages/[...locale]`. */
export function localeOf(params: Record<string, string | number | undefined>): Locale {
  return LOCALES.find((locale) => locale === params.locale) ?? DEFAULT_LOCALE;
}

/** For `getStaticPaths`: one path in each locale. */
export function localePaths(): { params: { locale: string | undefined } }[] {
  return LOCALES.map((locale) => ({ params: { locale: locale === DEFAULT_LOCALE ? undefined : locale } }));
}
