import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ASKED, pictureFor } from '../../src/components/rules/pictures';
import { rankedOpenings } from '../../src/content/openings';
import { QUESTIONS, dissentOn, findingOf, gameOf, verdictFacts } from '../../src/content/questions';
import {
  SWITCHES,
  facing,
  formatMoves,
  formatPosition,
  leaderOf,
  legalMoves,
  presets,
  replay,
  totalStones,
} from '../../src/engine';
import { LOCALES, wordsFor } from '../../src/i18n';
import { routeOf } from '../../src/tutor';

const t = wordsFor('en');
const lastMove = (id) => replay(gameOf(id)).steps.at(-1).move;

// The permanent id, what its verdict says, the engine's finding that means so, and who says otherwise.
const table = [
  ['empty-capture', /^No\. Your stone stays/, false, 'capture=empty vying'],
  ['leftovers', /^Each player keeps.*Going out does not win/, 'b', 'leftovers=emptier leftovers=uncounted'],
  ['keep-sowing', /^No\. Your turn is over/, false, 'sowing=relay avalanche'],
  ['move-after-capture', /^No\./, false, ''],
  ['capturing-stone', /^Yes\./, true, ''],
  ['capture-their-side', /^No\./, false, ''],
  ['must-capture', /^You may pick any pit\..*must take it/, false, ''],
  ['direction', /^Counterclockwise\..*skip theirs/, 'own', ''],
  ['extra-turn-limit', /^No\./, false, ''],
  ['thirteen-stones', /sow into the pit you started from/, true, ''],
  ['game-over', /as soon as either row is empty\. Yes/, true, 'end=no-move vying'],
  ['setup', /^4 in each pit, 48 in all/, 48, 'stones=3 stones=5 stones=6 vying'],
  ['counting-and-undo', /for you both to agree/, true, ''],
  ['first-player', /^Yes\..*wins by 8\.$/, false, 'pie=true vying'],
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

test('the rule finder asks about every switch, with a picture of the moment in question', () => {
  expect([...ASKED].sort()).toEqual([...SWITCHES].sort());
  const picture = (name) => pictureFor(name, presets.standard);
  const landing = ({ position: { board }, marks: { target } }) => [board[target], board[facing(target)]];
  expect(landing(picture('sowing'))[0]).toBeGreaterThan(1);
  expect(landing(picture('capture'))).toEqual([1, 0]);
  expect(formatPosition(picture('end').position)).toMatch(/^(0\.){6}.*-b$/);
  expect(formatPosition(picture('leftovers').position)).toMatch(/^(0\.){6}\d+-[1-9].*-end$/);
  for (const stones of [3, 4, 5, 6]) expect(pictureFor('pie', { stones }).position.turn).toBe('b');
});
