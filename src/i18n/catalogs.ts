import * as enGuide from './en/guide';
import * as enLearner from './en/learner';
import * as enRest from './en/rest';
import * as esGuide from './es/guide';
import * as esLearner from './es/learner';
import * as esRest from './es/rest';
import type { Locale } from './locales';
import type { Translations } from './message';

const en = { learner: enLearner, guide: enGuide, rest: enRest };

export type English = typeof enLearner & typeof enGuide & typeof enRest;
export type Catalog = Translations<English>;

/** What lessons, practice and games say, what the rules do, and everything else. Each is one file that a browser fetches. */
export const WORD_FILES = ['learner', 'guide', 'rest'] as const;
export type WordFile = (typeof WORD_FILES)[number];

/** For the build only. */
export const wordFiles = {
  en,
  es: { learner: esLearner, guide: esGuide, rest: esRest },
} satisfies Record<Locale, { [File in WordFile]: Translations<(typeof en)[File]> }>;

export function catalogOf(locale: Locale): Catalog {
  const { learner, guide, rest } = wordFiles[locale];
  return { ...learner, ...guide, ...rest };
}
