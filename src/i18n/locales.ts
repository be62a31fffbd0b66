export const LOCALES = ['en', 'es'] as const;

export type Locale = (typeof LOCALES)[number];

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
