import { catalogOf } from './catalogs';
import type { English } from './english';
import type { Locale } from './locales';
import { formatMessage } from './message';
import type { Message, Section, SpokenSections } from './message';

export type Words = SpokenSections<English> & {
  readonly locale: Locale;
  /** "A1, A2, and A3". */
  list(items: readonly string[]): string;
};

const spoken: Partial<Record<Locale, Words>> = {};

let fetched: Readonly<Record<string, Section>> = {};

/** In a browser, the page's own words must be given here before any is asked for. */
export const receiveWords = (sections: typeof fetched): void => void (fetched = sections);

// The bundler drops the catalogs from the browser's code.
const sectionsOf = (locale: Locale): typeof fetched => (import.meta.env.SSR ? catalogOf(locale) : fetched);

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
    const [others, last] = [items.slice(0, -1).join(sections.page.comma()), items.at(-1) ?? ''];
    return items.length < 2 ? last : sections.page[items.length > 2 ? 'series' : 'pair']({ others, last });
  };
  return { ...sections, locale, list };
}

/** Adds a file of words that the page did not start with. */
export const addWords = (locale: Locale, sections: typeof fetched): void =>
  void Object.assign(wordsFor(locale), spokenSections(locale, sections));

/** All interface text comes from here, as in `t.board.pit({ label, owner, count })`. */
export function wordsFor(locale: Locale): Words {
  return (spoken[locale] ??= speak(locale));
}
