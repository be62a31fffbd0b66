// The words of the teachers' plans. The build alone reads them, so they are no part of the catalog that pages carry.
import * as en from './en/unit';
import * as es from './es/unit';
import type { Locale } from './locales';
import type { SpokenSections, Translations } from './message';
import { spokenSections } from './words';

export type UnitWords = SpokenSections<typeof en>;

export const UNIT_CATALOGS = { en, es } satisfies Record<Locale, Translations<typeof en>>;

export const unitWords = (locale: Locale): UnitWords => spokenSections<typeof en>(locale, UNIT_CATALOGS[locale]);
