// The words of the teachers' plans. The build alone reads them, so they are no part of the catalog that pages carry.
import { partOf } from './catalogs';
import type * as unit from './en/unit';
import type { Locale } from './locales';
import type { SpokenSections } from './message';
import { spokenSections } from './words';

export type UnitWords = SpokenSections<typeof unit>;

export const unitWords = (locale: Locale): UnitWords => spokenSections<typeof unit>(locale, partOf(locale, 'unit'));
