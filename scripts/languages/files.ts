// Reads a language's folder without the bundler.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { ENGLISH } from '../../src/i18n/english';
import type { Part } from '../../src/i18n/english';
import { DEFAULT_LOCALE } from '../../src/i18n/locales';
import type { Locale } from '../../src/i18n/locales';
import type { Message } from '../../src/i18n/message';

/** An opponent's lines are lists. */
export type Entry = Message | readonly string[];
type Sections = Readonly<Record<string, Readonly<Record<string, Entry>>>>;

export const PARTS = Object.keys(ENGLISH) as Part[];

export const fileOf = (locale: Locale, name: string): string => `src/i18n/${locale}/${name}`;

export function readJson<Content>(file: string): Content | undefined {
  try {
    return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
  } catch (cause) {
    throw new Error(`${file} is not JSON.`, { cause });
  }
}

export const sectionsOf = (locale: Locale, part: Part): Sections | undefined =>
  locale === DEFAULT_LOCALE ? ENGLISH[part] : readJson(fileOf(locale, `${part}.json`));

/** By `section.key`. */
export const entriesOf = (sections: Sections): Map<string, Entry> =>
  new Map(
    Object.entries(sections).flatMap(([section, entries]) =>
      Object.entries(entries).map(([key, entry]) => [`${section}.${key}`, entry] as const),
    ),
  );

/** The lessons and other prose, by their paths in the folder. */
export function textsOf(locale: Locale): Map<string, string> {
  const names = readdirSync(fileOf(locale, ''), { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.mdx'),
  );
  return new Map(names.sort().map((name) => [name.replaceAll('\\', '/'), readFileSync(fileOf(locale, name), 'utf8')]));
}
