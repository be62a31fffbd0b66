// The words of the teachers' plans. The build alone reads them, so they are no part of the catalog that pages carry.
import * as en from './en/unit';
import * as es from './es/unit';
import type { Locale } from './locales';
import type { Speaking, Translation } from './message';
import { spokenSections } from './words';

type English = typeof en;
export type UnitWords = { readonly [Name in keyof English]: Speaking<English[Name]> };

export const UNIT_CATALOGS = { en, es } satisfies Record<
  Locale,
  { [Name in keyof English]: Translation<English[Name]> }
>;

export const unitWords = (locale: Locale): UnitWords => spokenSections<English>(locale, UNIT_CATALOGS[locale]);
