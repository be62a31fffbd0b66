// The words of the mancala family and the Oware lesson. The build alone reads them.
import * as en from './en/family';
import * as es from './es/family';
import type { Locale } from './locales';
import type { SpokenSections, Translations } from './message';
import { spokenSections } from './words';

export const FAMILY_CATALOGS = { en, es } satisfies Record<Locale, Translations<typeof en>>;

export const familyWords = (locale: Locale): SpokenSections<typeof en> =>
  spokenSections<typeof en>(locale, FAMILY_CATALOGS[locale]);
