// What is wrong with one translated message or text, beside its English.
import type { Entry } from './files';

const namesIn = (text: string): string[] => [...new Set(text.match(/\{\w+\}/g))].sort();
const linksIn = (text: string): string => (text.match(/\]\([^)]+\)/g) ?? []).sort().join(' ');
const formsOf = (entry: Entry): string[] => (typeof entry === 'string' ? [entry] : Object.values(entry));

/** The forms that counts of stones and stars can take. French has one more, for millions. */
function pluralFormsOf(locale: string): string[] {
  const rules = new Intl.PluralRules(locale);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))].sort();
}

/** A form for just one number may spell it out. */
const SPELLED = ['zero', 'one', 'two'];

/** It needs the placeholders that every English form has, and may use any that one of them has. */
function textFaults(english: readonly string[], text: string, maySpell = false): string[] {
  const [found, allowed] = [namesIn(text), namesIn(english.join())];
  const needed = allowed.filter((name) => english.every((form) => form.includes(name)));
  return [
    ...needed
      .filter((name) => !found.includes(name) && !(maySpell && name === '{count}'))
      .map((name) => `lacks ${name}`),
    ...found.filter((name) => !allowed.includes(name)).map((name) => `has ${name}, which English has not`),
    ...(linksIn(text) === linksIn(english[0]) ? [] : ['has other links than English']),
    ...(text === '' && english[0] !== '' ? ['is empty'] : []),
  ];
}

function linesFaults(english: readonly string[], entry: Entry): string[] {
  if (!Array.isArray(entry) || entry.length < english.length) return [`needs a list of ${english.length}`];
  return entry.flatMap((line) => textFaults([...english, ''], line));
}

export function messageFaults(locale: string, english: Entry, entry: Entry): string[] {
  if (Array.isArray(english)) return linesFaults(english, entry);
  const models = formsOf(english);
  if (typeof entry === 'string') return textFaults(models, entry);
  if (typeof english === 'string' && !english.includes('{count}')) return ['has plural forms, but no {count}'];
  const forms = pluralFormsOf(locale);
  if (Object.keys(entry).sort().join() !== forms.join()) return [`needs just the forms ${forms.join(', ')}`];
  return Object.entries(entry).flatMap(([form, text]) =>
    textFaults(models, text, SPELLED.includes(form)).map((fault) => `(${form}) ${fault}`),
  );
}

export const bodyOf = (mdx: string): string => mdx.replace(/^---.*?---/s, '').trim();

const fieldsOf = (mdx: string): string => (/^---.*?---/s.exec(mdx)?.[0].match(/^\w+:/gm) ?? []).join(' ');
const componentsOf = (mdx: string): string => (mdx.match(/<[A-Z]\w*( id="[^"]+")?/g) ?? []).join(' ');

/** A lesson with only its front matter gives the path its title. */
export function mdxFaults(english: string, mdx: string): string[] {
  const faults = fieldsOf(mdx) === fieldsOf(english) ? [] : [`needs the front matter ${fieldsOf(english)}`];
  if (bodyOf(mdx) === '') return faults;
  return [
    ...faults,
    ...(componentsOf(mdx) === componentsOf(english) ? [] : ['has other components or ids than English']),
    ...(linksIn(mdx) === linksIn(english) ? [] : ['has other links than English']),
  ];
}
