// Says what each language lacks, what is wrong in it, and what has changed in English since it was translated.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DEFAULT_LOCALE, LOCALES, languageOf } from '../../src/i18n/locales';
import { PARTS, sectionsOf } from './files';
import { reportOn, sourcesFileOf } from './report';

const { values: options, positionals: named } = parseArgs({
  allowPositionals: true,
  options: { done: { type: 'boolean' }, english: { type: 'string' } },
});

const saveJson = (file: string, content: unknown): void =>
  writeFileSync(file, `${JSON.stringify(content, undefined, 2)}\n`);

const list = (title: string, items: readonly string[]): void =>
  console.log(items.length > 0 ? [`  ${title}:`, ...items].join('\n    ') : `  ${title}: nothing`);

const translations = LOCALES.filter((locale) => locale !== DEFAULT_LOCALE);
const unknown = named.find((name) => !translations.some((locale) => locale === name));
if (unknown) throw new Error(`“${unknown}” is not one of ${translations.join(', ')}. Add it to src/i18n/locales.ts.`);
if (options.done && named.length === 0) throw new Error('Name the languages that are up to date.');

if (options.english) {
  mkdirSync(options.english, { recursive: true });
  for (const part of PARTS) {
    const file = `${options.english}/${part}.json`;
    // One that is there may be someone's translation.
    if (!existsSync(file)) saveJson(file, sectionsOf(DEFAULT_LOCALE, part));
  }
  process.exit();
}

for (const locale of translations.filter((each) => named.length === 0 || named.includes(each))) {
  if (options.done) saveJson(sourcesFileOf(locale), reportOn(locale).sources);
  const { lacking, faults, outdated } = reportOn(locale);
  console.log(`${locale}, with ${languageOf(locale).pages?.length ?? 'all'} pages`);
  list('Not translated', lacking);
  list('Changed in English', outdated);
  list('Wrong', faults);
  if (faults.length > 0) process.exitCode = 1;
}
