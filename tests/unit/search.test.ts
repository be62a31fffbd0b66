import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { phrasings } from '../../src/content/phrasings';
import { FIRST_PLAYER_MARGIN, QUESTIONS } from '../../src/content/questions';
import { presets } from '../../src/engine';
import { searchOf } from '../../src/features/questions/search';
import { tellVerdict } from '../../src/features/questions/verdicts';
import { LOCALES, wordsFor } from '../../src/i18n';
import asked from './support/asked.json';

function searchIn(locale) {
  const t = wordsFor(locale);
  const prose = readFileSync(`src/content/prose/${locale}/questions.mdx`, 'utf8');
  const details = prose.replace(/\]\(.*?\)|<Question.*?>/g, '').split('</Question>');
  const questions = QUESTIONS.map((id, place) => ({
    id,
    sentences: [
      t.questionTitles[id](),
      tellVerdict(t, id, presets.standard, FIRST_PLAYER_MARGIN),
      ...phrasings[locale][id].split('|'),
    ],
    detail: details[place],
  }));
  return searchOf(t, questions);
}
const search = Object.fromEntries(LOCALES.map((locale) => [locale, searchIn(locale)]));

test.each([
  ['en', 'does my last stone capture when the facing pit is empty?', 'empty-capture'],
  ['es', '¿captura mi última piedra si el hoyo de enfrente está vacío?', 'empty-capture'],
  ['en', 'do i go again if my last stone lands in my store', 'extra-turn-limit'],
  ['en', 'what happens when one side is empty', 'game-over'],
  ['en', 'do i put a stone in my opponents store', 'direction'],
  ['en', 'how many marbles do I need to win', 'stop-at-half'],
  ['en', 'is capturing required in mancala', 'must-capture'],
  ['en', 'ran out', 'game-over'],
  ['en', 'can he go again', 'extra-turn-limit'],
  ['en', 'miscounted', 'counting-and-undo'],
  ['en', 'sungka', 'is-it-kalah'],
  ['en', 'what if it’s a draw', 'game-over'],
  ['en', '  CLOCKW', 'direction'],
  ['es', 'empate', 'game-over'],
])('in %s, “%s” finds %s first', (locale, query, id) => {
  const { ids, isWeak } = search[locale](query);
  expect([ids[0], isWeak]).toEqual([id, false]);
});

test.each(['captrue', 'steal'])('“%s” finds questions about captures', (query) => {
  for (const id of search.en(query).ids.slice(0, 3)) expect(id).toMatch(/captur/);
});

test.each(['zebra', 'how do I castle in chess with a rook', '???'])('“%s” is said to match nothing well', (query) => {
  expect(search.en(query)).toEqual({ isWeak: true, ids: expect.arrayContaining(QUESTIONS) });
});

test.each(LOCALES.flatMap((locale) => ['first', 'second', 'fresh'].map((set) => [locale, set])))(
  'in %s, the model-written %s hundred finds its question among three in 90, and first in 70',
  (locale, set) => {
    const places = Object.entries(asked[set][locale]).flatMap(([id, queries]) =>
      queries.map((query) => search[locale](query).ids.indexOf(id)),
    );
    const within = (count) => places.filter((place) => place < count).length;
    expect(places).toHaveLength(100);
    expect(within(3)).toBeGreaterThanOrEqual(90);
    expect(within(1)).toBeGreaterThanOrEqual(70);
  },
);
