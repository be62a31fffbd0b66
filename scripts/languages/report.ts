import { createHash } from 'node:crypto';
import { DEFAULT_LOCALE, hasPage } from '../../src/i18n/locales';
import type { Locale } from '../../src/i18n/locales';
import { bodyOf, mdxFaults, messageFaults } from './compare';
import { PARTS, entriesOf, fileOf, readJson, sectionsOf, textsOf } from './files';

export interface Report {
  /** Whole files that it has not got, and that its pages do without. */
  readonly lacking: string[];
  /** In the files that it has. Each fails the tests. */
  readonly faults: string[];
  /** Changed in English since they were translated. */
  readonly outdated: string[];
  /** A fingerprint of today's English, for each message and text that it has. */
  readonly sources: Record<string, string>;
}

export const sourcesFileOf = (locale: Locale): string => fileOf(locale, 'translated.json');

const fingerprintOf = (english: unknown): string =>
  createHash('sha256').update(JSON.stringify(english)).digest('base64url').slice(0, 4);

function checkMessages(locale: Locale, { lacking, faults, sources }: Report): void {
  for (const part of PARTS) {
    const [english, own] = [DEFAULT_LOCALE, locale]
      .map((each) => sectionsOf(each, part))
      .map((sections) => sections && entriesOf(sections));
    if (!english || !own) {
      lacking.push(`${part}.json (${english?.size} messages)`);
      continue;
    }
    for (const key of own.keys()) if (!english.has(key)) faults.push(`${part}: ${key} is not in English`);
    for (const [key, source] of english) {
      const entry = own.get(key);
      const found = entry === undefined ? ['is missing'] : messageFaults(locale, source, entry);
      faults.push(...found.map((fault) => `${part}: ${key} ${fault}`));
      sources[`${part}: ${key}`] = fingerprintOf(source);
    }
  }
}

function checkTexts(locale: Locale, { lacking, faults, sources }: Report): void {
  const own = textsOf(locale);
  for (const [name, english] of textsOf(DEFAULT_LOCALE)) {
    const mdx = own.get(name) ?? '';
    const lesson = /^lessons\/(.+)\.mdx$/.exec(name)?.[1];
    const isWhole = bodyOf(mdx) !== '';
    if (!isWhole && lesson && hasPage(locale, `/learn/${lesson}/`)) faults.push(`${name} has a page but no text`);
    else if (!isWhole) lacking.push(name);
    if (!mdx && !lesson) continue;
    faults.push(...mdxFaults(english, mdx).map((fault) => `${name} ${fault}`));
    sources[name] = fingerprintOf(isWhole ? english : english.replace(bodyOf(english), ''));
  }
}

export function reportOn(locale: Locale): Report {
  const report: Report = { lacking: [], faults: [], outdated: [], sources: {} };
  checkMessages(locale, report);
  checkTexts(locale, report);
  const translated = readJson<Report['sources']>(sourcesFileOf(locale)) ?? report.sources;
  return {
    ...report,
    outdated: Object.keys(report.sources).filter((name) => translated[name] !== report.sources[name]),
  };
}
