import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { QUESTIONS } from '../../../src/content/questions';
import { PAGES } from '../../../src/content/searchedPages';
import { rankerOf } from '../../../src/features/guide/search/ranking';
import { ANSWERED_BY_CASES, answeredBy, hasCases } from '../../../src/features/guide/search/topic';
import { searchIndexIn } from '../../../src/features/guide/search/topics';
import { LOCALES, wordsFor } from '../../../src/i18n';
import asked from '../support/asked.json';
import { WHOLE_LOCALES } from '../support/languages';

const indexIn = (locale) => searchIndexIn(locale, readFileSync(`src/i18n/${locale}/prose/guide.mdx`, 'utf8'));
const search = Object.fromEntries(LOCALES.map((locale) => [locale, rankerOf(indexIn(locale))]));
const settles = (topic, label) =>
  topic.section === label || topic.route === PAGES[label] || answeredBy(topic).includes(label);

const STORY =
  'We were playing after dinner at my sister’s house, with the wooden board that she got for her birthday, and it was very close. So who gets the ones that are left over at the end?';

test.each([
  ['en', 'if I land in an empty pit on my side do I capture', 'capturing-stone'],
  ['en', 'my son landed in his own empty hole and took my marbles', 'capturing-stone'],
  ['es', 'qué pasa si caigo en un hoyo vacío', 'capturing-stone'],
  ['en', 'can you capture when you land on a pit with stones in it', 'keep-sowing'],
  ['en', 'i have nothing to move', 'game-over'],
  ['en', 'how do I play the game', 'summary'],
  ['es', 'cómo se juega al mancala', 'summary'],
  ['en', 'what is mancala', 'summary'],
  ['en', 'whats the trick to it', 'strategy'],
  ['en', 'we have 72 stones', 'setup'],
  ['en', 'my son is 5 how do I make it easier', 'young-child'],
  ['en', STORY, 'leftovers'],
  ['en', 'do i put a stone in my opponents store', 'direction'],
  ['en', 'how many marbles do I need to win', 'stop-at-half'],
  ['en', 'miscounted', 'counting-and-undo'],
  ['en', 'sungka', 'is-it-kalah'],
  ['en', '  CLOCKW', 'direction'],
  ['en', 'captrue', 'capturing-stone'],
  ['es', 'EMPATE', 'game-over'],
  ['fr', 'quand est-ce qu’on rejoue ?', 'extra-turn-limit'],
  ['fr', 'mon fils n’a plus de billes de son côté, on fait quoi', 'game-over'],
  ['pt', 'quantas pedras em cada buraco', 'setup'],
  ['de', 'in welche Richtung spielt man', 'direction'],
  ['ar', 'متى تنتهي اللعبة؟', 'game-over'],
])('in %s, the first result for “%s” settles %s', (locale, query, label) => {
  expect(settles(search[locale](query)[0], label)).toBe(true);
});

test.each(['zebra', 'how do I castle in chess with a rook', '???'])('“%s” matches nothing', (query) => {
  expect(search.en(query)).toEqual([]);
});

test.each(WHOLE_LOCALES.flatMap((locale) => ['fresh', 'second', 'tuning', 'questions'].map((set) => [locale, set])))(
  'in %s, the first result settles 85 of the %s hundred, and the first three 95',
  (locale, set) => {
    const settledWithin = (count) =>
      asked[set][locale].filter(([, query, label]) =>
        search[locale](query)
          .slice(0, count)
          .some((topic) => settles(topic, label)),
      ).length;
    expect(asked[set][locale]).toHaveLength(100);
    expect(settledWithin(1)).toBeGreaterThanOrEqual(85);
    expect(settledWithin(3)).toBeGreaterThanOrEqual(95);
  },
);

test.each(LOCALES)('in %s every question can be found, and no landing apart from the others', (locale) => {
  const { topics } = indexIn(locale);
  expect(new Set(topics.flatMap(answeredBy))).toEqual(new Set(QUESTIONS));
  const alone = topics.filter(
    (topic) => !hasCases(topic) && topic.questions.some((id) => ANSWERED_BY_CASES.includes(id)),
  );
  expect(alone).toEqual([]);
  const shown = topics.map(({ prose }) => prose.flatMap(({ paragraphs }) => paragraphs).join(' '));
  expect(shown.filter((text) => !text || /[<*]|\]\([a-z]/.test(text))).toEqual([]);
});

test.each(LOCALES)('in %s a question’s own title finds it', (locale) => {
  const { questionTitles } = wordsFor(locale);
  const missed = QUESTIONS.filter(
    (id) =>
      !search[locale](questionTitles[id]())
        .slice(0, 3)
        .some((topic) => settles(topic, id)),
  );
  expect(missed).toEqual([]);
});
