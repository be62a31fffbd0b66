import * as en from './en';
import * as es from './es';
import type { Locale } from './locales';
import type { Translation } from './message';

export type English = typeof en;
export type Catalog = { readonly [Name in keyof English]: Translation<English[Name]> };

/** Every language. For the build only: a page carries its own language's catalog. */
export const catalogs = { en, es } satisfies Record<Locale, Catalog>;
