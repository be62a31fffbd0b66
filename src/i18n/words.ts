import { catalogs } from './catalogs';
import type { English } from './catalogs';
import type { Locale } from './locales';
import { formatMessage } from './message';
import type { Message, Section, SpokenSections } from './message';

export type Words = SpokenSections<English> & {
  readonly locale: Locale;
  /** "A1, A2, and A3". */
  list(items: readonly string[]): string;
};

const spoken: Partial<Record<Locale, Words>> = {};

function sectionsOf(locale: Locale): Readonly<Record<string, Section>> {
  // The bundler drops the catalogs from the browser's code, which reads what `Document.astro` put in the page.
  return import.meta.env.SSR ? catalogs[locale] : JSON.parse(document.getElementById('messages')?.textContent ?? '{}');
}

const mapValues = <From, To>(from: Readonly<Record<string, From>>, map: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(from).map(([key, value]) => [key, map(value)]));

/** Each message of a catalog as a function. */
export function spokenSections<Catalog extends Readonly<Record<string, Section>>>(
  locale: Locale,
  catalog: Readonly<Record<keyof Catalog, Section>>,
): SpokenSections<Catalog> {
  const plurals = new Intl.PluralRules(locale);
  const say =
    (message: Message) =>
    (facts = {}) =>
      formatMessage(message, facts, plurals);
  return mapValues(catalog, (section) => mapValues(section, say)) as never;
}

export function speak(locale: Locale, catalog = sectionsOf(locale)): Words {
  const sections = spokenSections<English>(locale, catalog);
  // The first `Intl.ListFormat` on a page would stall a slow phone for 100 ms, in the middle of a move.
  const list: Words['list'] = (items) => {
    const [others, last] = [items.slice(0, -1).join(', '), items.at(-1) ?? ''];
    return items.length < 2 ? last : sections.page[items.length > 2 ? 'series' : 'pair']({ others, last });
  };
  return { ...sections, locale, list };
}

/** All interface text comes from here, as in `t.board.pit({ label, owner, count })`. */
export function wordsFor(locale: Locale): Words {
  return (spoken[locale] ??= speak(locale));
}

/** For a script that is not an island, and so is not told the language. */
export const pageWords = (): Words => wordsFor(document.documentElement.lang as Locale);
