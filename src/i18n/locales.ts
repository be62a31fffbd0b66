/** The six lessons, with the races and the first game. */
const LESSONS = [
  'setup',
  'one-turn',
  'first-race',
  'extra-turn',
  'second-race',
  'capture',
  'endgame',
  'first-game',
  'variants',
];

/** All that someone needs to learn the rules, practice them and play. */
// prettier-ignore
const LEARNERS_PAGES = [
  '/', '/how-to-play/', '/questions/', '/rules/', '/learn/', ...LESSONS.map((id) => `/learn/${id}/`),
  '/practice/', '/set/', '/play/', '/analysis/', '/referee/', '/best-turn/', '/learners/', '/open/', '/offline/',
];

interface Language {
  /** Its routes, unless it has them all. Only these are built. */
  readonly pages?: readonly string[];
  readonly isRightToLeft?: boolean;
}

/** Each has a folder beside this file. */
const LANGUAGES = {
  en: {},
  es: {},
  fr: { pages: LEARNERS_PAGES },
  pt: { pages: LEARNERS_PAGES },
  de: { pages: LEARNERS_PAGES },
  ar: { pages: LEARNERS_PAGES, isRightToLeft: true },
} satisfies Record<string, Language>;

export type Locale = keyof typeof LANGUAGES;

export const LOCALES = Object.keys(LANGUAGES) as Locale[];

/** The one locale whose routes have no prefix. It is the source of the others, and has every page. */
export const DEFAULT_LOCALE: Locale = 'en';

export const languageOf = (locale: Locale): Language => LANGUAGES[locale];

export const directionOf = (locale: Locale): 'ltr' | 'rtl' => (languageOf(locale).isRightToLeft ? 'rtl' : 'ltr');

/** Every language has its own files that are not pages, such as `/search.json`. */
export function hasPage(locale: Locale, route: string): boolean {
  const [path] = route.split(/[?#]/);
  return !path.endsWith('/') || (languageOf(locale).pages?.includes(path) ?? true);
}

/** The locale of a route under `src/pages/[...locale]`. */
export function localeOf(params: Record<string, string | number | undefined>): Locale {
  return LOCALES.find((locale) => locale === params.locale) ?? DEFAULT_LOCALE;
}

/** One path in each locale that has a page. `pattern` is its route, or Astro's pattern with only the locale left open. */
export function pathsOf(pattern: string): { params: { locale: string | undefined } }[] {
  const route = pattern.replace('/[...locale]', '').replace(/^([^.]*?)\/?$/, '$1/');
  return LOCALES.filter((locale) => hasPage(locale, route)).map((locale) => ({
    params: { locale: locale === DEFAULT_LOCALE ? undefined : locale },
  }));
}

/** The `getStaticPaths` of a page whose route has no other parameter. */
export const localePaths = ({ routePattern }: { routePattern: string }): ReturnType<typeof pathsOf> =>
  pathsOf(routePattern);
