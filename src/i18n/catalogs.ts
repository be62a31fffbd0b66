import * as en from './en';
import * as es from './es';
import type { Locale } from './locales';
import type { Translation } from './message';

export type English = typeof en;
export type SectionName = keyof English;
export type Catalog = { readonly [Name in SectionName]: Translation<English[Name]> };

/** For the build only. A page carries just the sections that it uses, in its own language. */
export const catalogs: Record<Locale, Catalog> = { en, es };
