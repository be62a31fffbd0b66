import { expect, test } from 'vitest';
import { tellVerdict } from '../../../src/features/guide/questions/verdicts';
import { rankedOpenings } from '../../../src/content/openings';
import { FIRST_PLAYER_MARGIN, QUESTIONS, dissentOn, findingOf, gameOf } from '../../../src/content/questions';
import { SWITCHES, formatMoves, leaderOf, legalMoves, presets, replay, totalStones } from '../../../src/engine';
import { LOCALES, wordsFor } from '../../../src/i18n';
import { routeOf } from '../../../src/tutor';
import { SIDE_WORDS } from '../support/languages';
import { combinations, rulesWith } from '../support/games';
import { thinned } from '../support/sample';

const t = wordsFor('en');
const lastMove = (id) => replay(gameOf(id)).steps.at(-1).move;

// The permanent id, what its verdict says, the engine's finding that means so, and who says otherwise.
const table = [
  ['empty-capture', /captures nothing/, false, 'capture=empty'],
  ['capturing-stone', /your own stone goes to your store/, true, 'capture=only-theirs'],
  ['move-after-capture', /ends your turn/, false, ''],
  ['capture-their-side', /never captures/, false, 'capture=either-side'],
  ['must-capture', /never have to choose.*must take/, false, ''],
  ['keep-sowing', /ends your turn/, false, 'sowing=relay'],
  ['direction', /skip their store/, 'own', ''],
  ['thirteen-stones', /into the pit that it started from/, true, ''],
  ['extra-turn-limit', /every time/, false, 'extra=none'],
  ['leftovers', /who still has stones/, 'b', 'leftovers=emptier leftovers=uncounted'],
  ['game-over', /either row is empty, and equal stores tie/, true, 'end=no-move'],
  ['stop-at-half', /25 of the 48/, 'a', ''],
  ['setup', /4 in each pit, 48 in all/, 48, 'stones=3 stones=5 stones=6'],
  ['first-player', /wins by 8 stones\.$/, false, 'pie=true'],
  ['counting-and-undo', /Agree before you start/, true, 'extra=none'],
  ['their-stones', /only .* your own row/, false, ''],
  ['store-is-safe', /stays there/, true, ''],
  ['whose-side', /nearest you/, 'own', ''],
  ['is-it-kalah', /Sungka.* other games/, 'own', ''],
];
const verdictOf = (id, rules = presets.standard, words = t) => tellVerdict(words, id, { rules, isMirrored: false });

test.each(LOCALES)('in %s, no verdict starts with a bare Yes or No', (locale) => {
  for (const id of QUESTIONS)
    expect(verdictOf(id, presets.standard, wordsFor(locale))).not.toMatch(
      /^(Yes|No|Sí|Oui|Non|Sim|Não|Ja|Nein|نعم|لا)\s?[.,:!،]/,
    );
});

test('a verdict changes with each rule that changes the engine’s answer', () => {
  // The margin is said to be that of the standard rules, and manners depend on none.
  const ruled = QUESTIONS.filter((id) => !['first-player', 'counting-and-undo'].includes(id));
  for (const id of ruled)
    for (const { rules } of dissentOn(id)) expect(verdictOf(id, rules), id).not.toBe(verdictOf(id));
  expect(verdictOf('stop-at-half', presets.vying)).toMatch(/37 of the 72/);
  expect(verdictOf('capturing-stone', presets.avalanche)).toBe('These rules have no captures.');
});

test.each(table)('%s: the verdict is the engine’s result on its board', (id, verdict, finding, dissent) => {
  expect(verdictOf(id)).toMatch(verdict);
  expect(findingOf(id)).toBe(finding);
  expect(replay(gameOf(id)).illegal).toBeUndefined();
  expect(totalStones(gameOf(id).start.board)).toBe(48);
  expect(
    dissentOn(id)
      .map(({ name, rules }) => `${name}=${rules[name]}`)
      .join(' '),
  ).toBe(dissent);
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
  expect(rankedOpenings[0].margin).toBe(FIRST_PLAYER_MARGIN);
  expect(rankedOpenings.at(-1).margin).toBeLessThan(0);
});

test('the table above has every question', () => expect(QUESTIONS).toEqual(table.map(([id]) => id)));

test('under any rules a question has a move to show, and “otherwise” never names the house’s own rule', () => {
  for (const rules of thinned(combinations(SWITCHES).filter((_, place) => place % 7 === 0))) {
    for (const id of QUESTIONS) {
      expect(replay(gameOf(id, rules)).steps[0].move).toBeDefined();
      for (const other of dissentOn(id, rules)) expect(other.rules[other.name]).not.toBe(rules[other.name]);
    }
  }
  expect(dissentOn('empty-capture', rulesWith({ capture: 'empty' })).map(({ rules }) => rules.capture)).toContain(
    'facing',
  );
  expect(findingOf('stop-at-half', presets.vying)).toBe('a');
});

test.each(LOCALES)('in %s no answer puts a mirrored store on the right', (locale) => {
  const words = wordsFor(locale);
  const house = { rules: presets.standard, isMirrored: true };
  // A longer answer is shown only under its own verdict.
  const shown = QUESTIONS.map((id) =>
    tellVerdict(words, id, house) === verdictOf(id, presets.standard, words)
      ? tellVerdict(words, id, house) + words.questionDetails[id]()
      : tellVerdict(words, id, house),
  );
  expect(shown.filter((text) => text.match(`right|${SIDE_WORDS[locale][1]}`))).toEqual([]);
});
