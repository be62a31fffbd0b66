import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { search } from '../../src/features/questions/search';
import { rankedOpenings } from '../../src/content/openings';
import { QUESTIONS, dissentOn, findingOf, gameOf, verdictFacts } from '../../src/content/questions';
import { formatMoves, leaderOf, legalMoves, presets, replay, totalStones } from '../../src/engine';
import { LOCALES, wordsFor } from '../../src/i18n';
import { routeOf } from '../../src/tutor';

const t = wordsFor('en');
const lastMove = (id) => replay(gameOf(id)).steps.at(-1).move;

// The permanent id, what its verdict says, the engine's finding that means so, and who says otherwise.
const table = [
  ['empty-capture', /^No\. Your stone stays/, false, 'capture=empty vying'],
  ['capturing-stone', /^Yes, to your store/, true, ''],
  ['move-after-capture', /^No\./, false, ''],
  ['capture-their-side', /^No\./, false, 'capture=either-side'],
  ['must-capture', /^Pick any pit\..*must take it/, false, ''],
  ['keep-sowing', /^No\. Your turn is over/, false, 'sowing=relay avalanche'],
  ['direction', /^Counterclockwise\..*skip theirs/, 'own', ''],
  ['thirteen-stones', /into your starting pit too/, true, ''],
  ['extra-turn-limit', /^No\./, false, 'extra=none'],
  ['leftovers', /^The row’s owner\. Going out does not win/, 'b', 'leftovers=emptier leftovers=uncounted'],
  ['game-over', /^When either row is empty\. Equal stores tie/, true, 'end=no-move vying'],
  ['stop-at-half', /^Yes\. Over half/, 'a', ''],
  ['setup', /^4 a pit, 48 in all/, 48, 'stones=3 stones=5 stones=6 vying'],
  ['first-player', /^Yes\..*wins by 8\.$/, false, 'pie=true vying'],
  ['counting-and-undo', /for you both to agree/, true, 'extra=none'],
  ['is-it-kalah', /sow into your own store/, 'own', ''],
];

test.each(table)('%s: the verdict is the engine’s result on its board', (id, verdict, finding, dissent) => {
  expect(t.verdicts[id](verdictFacts)).toMatch(verdict);
  expect(findingOf(id)).toBe(finding);
  expect(replay(gameOf(id)).illegal).toBeUndefined();
  expect(totalStones(gameOf(id).start.board)).toBe(48);
  const { changes, presets } = dissentOn(id);
  expect([...changes.map(({ name, rules }) => `${name}=${rules[name]}`), ...presets].join(' ')).toBe(dissent);
});

test.each([
  ['empty-capture', { landing: 'nothing-facing' }],
  ['leftovers', { ending: { out: 'a' } }],
  ['keep-sowing', { landing: 'occupied', extraTurn: false }],
  ['move-after-capture', { landing: 'capture' }],
  ['capturing-stone', { captured: 6, landing: 'capture' }],
  ['capture-their-side', { landing: 'their-side', held: 0, captured: 0 }],
  ['must-capture', { from: 3, captured: 0 }],
  ['thirteen-stones', { sown: 13, landing: 'capture' }],
  ['counting-and-undo', { from: 3, landing: 'store' }],
])('the board of %s poses its question', (id, summary) => expect(lastMove(id).summary).toMatchObject(summary));

test('the boards bear out the rest of what the answers say', () => {
  expect(['leftovers', 'game-over'].map((id) => leaderOf(lastMove(id).position.board))).toEqual(['b', 'tie']);
  expect(legalMoves(gameOf('must-capture').start, presets.standard)[0].summary).toMatchObject({
    from: 0,
    landing: 'capture',
  });
  expect(routeOf(lastMove('direction'))).toEqual([6, 7, 8, 9, 10, 11, 12, 0, 1]);
  expect(formatMoves(gameOf('first-player').actions)).toBe(rankedOpenings[0].moves);
  expect(rankedOpenings.at(-1).margin).toBeLessThan(0);
});

test.each(LOCALES)('the %s page asks every question once, in order', (locale) => {
  const prose = readFileSync(`src/content/prose/${locale}/questions.mdx`, 'utf8');
  expect([...prose.matchAll(/<Question id="(.*?)"/g)].map(([, id]) => id)).toEqual(QUESTIONS);
  expect(QUESTIONS).toEqual(table.map(([id]) => id));
});

function found(locale, query) {
  const words = wordsFor(locale);
  const details = readFileSync(`src/content/prose/${locale}/questions.mdx`, 'utf8').split('</Question>');
  const questions = QUESTIONS.map((id, place) => ({
    id,
    summary: [words.questionTitles, words.verdicts, words.questionWords]
      .map((part) => part[id](verdictFacts))
      .join(' '),
    detail: details[place],
  }));
  return search(words, query, questions).map(({ id }) => id);
}

test.each([
  ['en', 'steal', 'empty-capture'],
  ['en', '  STEALING marbles?', 'empty-capture'],
  ['en', 'how many marbles', 'setup'],
  ['en', 'again', 'extra-turn-limit'],
  ['en', 'do I go again after I steal', 'move-after-capture'],
  ['en', 'tie', 'game-over'],
  ['en', 'what if it’s a draw', 'game-over'],
  ['en', 'clockw', 'direction'],
  ['en', 'leaflets', 'empty-capture'],
  ['es', 'robar', 'empty-capture'],
  ['es', 'otra vez', 'extra-turn-limit'],
  ['es', '¿cuantas CANICAS?', 'setup'],
  ['es', 'empate', 'game-over'],
])('in %s, “%s” finds %s among a few', (locale, query, id) => {
  expect(found(locale, query)).toContain(id);
  expect(found(locale, query).length).toBeLessThanOrEqual(5);
});

test('a search for nothing finds every question, and one for an unknown word none', () => {
  expect([' ', 'can I?', 'zebra'].map((query) => found('en', query).length > 0)).toEqual([true, true, false]);
  expect(found('en', '')).toEqual(QUESTIONS);
});
