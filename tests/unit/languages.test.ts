import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LOCALE, LOCALES, pathTo, wordsFor } from '../../src/i18n';
import { catalogOf } from '../../src/i18n/catalogs';

const sorted = (items) => [...new Set(items)].sort();

/** Every message's key, with its placeholders. */
const outline = (catalog) =>
  Object.entries(catalog).flatMap(([section, messages]) =>
    Object.entries(messages).map(([key, message]) => {
      const text = typeof message === 'string' ? message : Object.values(message).join();
      return `${section}.${key} ${sorted(text.match(/\{\w+\}/g) ?? [])}`;
    }),
  );

/** Every text's file, with its components, ids and links in order. */
const skeletons = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.mdx'))
    .sort()
    .map((file) => [file, readFileSync(`${folder}/${file}`, 'utf8').match(/<[A-Z]\w*( id="[^"]+")?|\]\([^)]+\)/g)]);

describe.each(LOCALES.filter((locale) => locale !== DEFAULT_LOCALE))('%s', (locale) => {
  test('has the same messages and placeholders as English', () => {
    expect(sorted(outline(catalogOf(locale)))).toEqual(sorted(outline(catalogOf('en'))));
  });

  test.each(['lessons', 'prose'])('has the same %s, anchors, exercises and links as English', (kind) => {
    expect(skeletons(`src/content/${kind}/${locale}`)).toEqual(skeletons(`src/content/${kind}/en`));
  });
});

test('plurals follow the language', () => {
  const { you } = wordsFor('es');
  expect([1, 2].map((count) => you.swept({ count }))).toEqual([
    'Barres 1 piedra a tu almacén.',
    'Barres 2 piedras a tu almacén.',
  ]);
});

test.each(LOCALES)('lists in %s read as Intl would write them', (locale) => {
  const lists = [0, 1, 2, 3, 4].map((length) => ['A1', 'A2', 'A3', 'A4'].slice(0, length));
  expect(lists.map(wordsFor(locale).list)).toEqual(lists.map((items) => new Intl.ListFormat(locale).format(items)));
});

test('only English has no prefix', () => {
  expect([pathTo('en', '/play/'), pathTo('es', '/play/')]).toEqual(['/play/', '/es/play/']);
});
