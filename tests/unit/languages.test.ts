import { describe, expect, test } from 'vitest';
import { mdxFaults, messageFaults } from '../../scripts/languages/compare';
import { reportOn } from '../../scripts/languages/report';
import { DEFAULT_LOCALE, LOCALES, pathTo, pathsOf, wordsFor } from '../../src/i18n';
import { partOf } from '../../src/i18n/catalogs';

test.each(LOCALES.filter((locale) => locale !== DEFAULT_LOCALE))(
  '%s has the keys, placeholders, plural forms, anchors and links of the English',
  (locale) => expect(reportOn(locale).faults).toEqual([]),
);

test('Spanish lacks nothing, and French only what its pages do without', () => {
  expect(reportOn('es').lacking).toEqual([]);
  expect(reportOn('fr').lacking).toEqual(
    expect.arrayContaining([expect.stringMatching(/^teacher.json/), 'lessons/traps.mdx']),
  );
  expect(() => partOf('fr', 'teacher')).toThrow('src/i18n/fr/teacher.json is missing.');
});

describe('a translation is refused', () => {
  const stones = { one: '{count} stone in {pit}', other: '{count} stones in {pit}' };
  const arabic = {
    zero: '{pit}',
    one: '{pit}',
    two: '{pit}',
    few: '{count} {pit}',
    many: '{count} {pit}',
    other: '{count} {pit}',
  };
  test.each([
    ['de', 'Try {pit}.', 'Versuch es.', 'lacks {pit}'],
    ['de', 'Try {pit}.', 'Versuch {pit} {Mulde}.', 'has {Mulde}, which English has not'],
    ['de', 'Undo', '', 'is empty'],
    ['de', 'Undo', { one: 'a', other: 'b' }, 'has plural forms, but no {count}'],
    ['de', 'See [this](/play/).', 'Siehe [das](/spielen/).', 'has other links than English'],
    ['ar', stones, stones, 'needs just the forms few, many, one, other, two, zero'],
    ['ar', stones, { ...arabic, few: '{pit}' }, '(few) lacks {count}'],
    ['de', ['Hi', 'Hello'], ['Hallo'], 'needs a list of 2'],
  ])('in %s, if %j becomes %j', (locale, english, entry, fault) => {
    expect(messageFaults(locale, english, entry)).toEqual([fault]);
  });

  test('if a lesson’s step has another id', () => {
    expect(mdxFaults('<Show id="guard">', '<Show id="garde">')).toEqual(['has other components or ids than English']);
  });

  test('but not for spelling out one and two', () => expect(messageFaults('ar', stones, arabic)).toEqual([]));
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

test('only English has no prefix, and a page that a language lacks is linked in English', () => {
  const routes = ['/play/?stones=3', '/learn/capture/#recap', '/learn/traps/', '/teachers/#plans', '/search.json'];
  expect(routes.map((route) => pathTo('en', route))).toEqual(routes);
  expect(routes.map((route) => pathTo('es', route))).toEqual(routes.map((route) => `/es${route}`));
  expect(routes.map((route) => pathTo('fr', route).startsWith('/fr/'))).toEqual([true, true, false, false, true]);
});

test('a page is built only in the languages that list it', () => {
  const built = (pattern) => pathsOf(pattern).map(({ params }) => params.locale ?? 'en');
  expect(['/[...locale]', '/[...locale]/play', '/[...locale]/search.json'].map(built)).toEqual([
    LOCALES,
    LOCALES,
    LOCALES,
  ]);
  expect(built('/[...locale]/family')).toEqual(['en', 'es']);
});
