import * as enLearner from './en/learner';
import * as enRest from './en/rest';
import * as esLearner from './es/learner';
import * as esRest from './es/rest';
import type { Locale } from './locales';
import type { Translations } from './message';

export type English = typeof enLearner & typeof enRest;
export type Catalog = Translations<English>;

/** What lessons, practice and games say, and then everything else. Each is one file that a browser fetches. */
export const WORD_FILES = ['learner', 'rest'] as const;
export type WordFile = (typeof WORD_FILES)[number];

/** For the build only. */
export const wordFiles = {
  en: { learner: enLearner, rest: enRest },
  es: { learner: esLearner, rest: esRest },
} satisfies Record<Locale, { learner: Translations<typeof enLearner>; rest: Translations<typeof enRest> }>;

export const catalogOf = (locale: Locale): Catalog => ({ ...wordFiles[locale].learner, ...wordFiles[locale].rest });
