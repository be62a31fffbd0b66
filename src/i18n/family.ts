// The words of the mancala family and the Oware lesson. The build alone reads them.
import { partOf } from './catalogs';
import type * as family from './en/family';
import type { Locale } from './locales';
import type { SpokenSections } from './message';
import { spokenSections } from './words';

export const familyWords = (locale: Locale): SpokenSections<typeof family> =>
  spokenSections<typeof family>(locale, partOf(locale, 'family'));
