import fc from 'fast-check';
import { expect, test } from 'vitest';
import { captionOf } from '../../src/narration/board';
import { nameInSentence } from '../../src/narration/names';
import { framesOf } from '../../src/components/board/frames';
import { narrate } from '../../src/narration/moves';
import { namedPlayer, readerAgainst } from '../../src/narration/players';
import { tellNotationError } from '../../src/narration/notation';
import { tellRules } from '../../src/narration/rules';
import { legalMoves, parseLink, parsePosition, presets, replay, totalStones } from '../../src/engine';
import { wordsFor } from '../../src/i18n';
import { anyPosition, anyRules, moveOf } from './support/games';

const t = wordsFor('en');
const players = readerAgainst(t, 'a');
const movesOf = (link) => replay(parseLink(link).value).steps.map(({ move }) => move);

// prettier-ignore
test.each([
  ['moves=a1', 'You sowed 4 stones from A1. Your last stone fell in A5, which already held 4. Your turn is over.'],
  ['moves=a3', 'You sowed 4 stones from A3. Your last stone fell in your store, so you get an extra turn.'],
  ['moves=a3.a6', 'You played A3 for an extra turn. You sowed 5 stones from A6. Your last stone fell in B4, on the other side. Your turn is over.'],
  ['position=1.0.0.3.0.0.18-0.0.0.0.4.0.22-a&moves=a1', 'You sowed 1 stone from A1. Your last stone fell in empty A2 and captured 4 from B5. That adds 5 to your store. Your opponent has an empty row, so the game is over. You sweep 3 stones into your store. You win, 26 to 22.'],
  ['position=0.2.0.0.2.0.20-0.0.0.0.0.1.23-b&moves=b6', 'Your opponent sowed 1 stone from B6. The last stone fell in their store. Your opponent has an empty row, so the game is over. You sweep 4 stones into your store. It is a tie, 24 each.'],
])('%s is told', (link, told) => expect(narrate(t, movesOf(link), players)).toBe(told));

test.each([
  ['leftovers=emptier', 'You went out, so you sweep the 6 stones left on the other side. You win, 29 to 19.'],
  ['leftovers=uncounted', 'The 6 stones left over do not count. You win, 23 to 19.'],
])('the ending under %s is told', (rules, told) => {
  expect(narrate(t, movesOf(`position=0.0.0.0.0.2.22-3.0.0.2.0.0.19-a&moves=a6&${rules}`), players)).toContain(told);
});

test('a name is never read as a placeholder', () => {
  const named = { ...readerAgainst(t, 'b'), a: namedPlayer(t, '{count} $&') };
  expect(narrate(t, movesOf('moves=a1'), named)).toMatch(/^\{count\} \$& sowed 4 stones/);
});

test.each([
  [' Red ', 'Red’s store'],
  ['أحمر', '\u2068أحمر\u2069’s store'],
  ['אדום', '\u2068אדום\u2069’s store'],
  ['Red\u202e', 'Red’s store'],
  ['\u2067Red', 'Red’s store'],
])('the name %j cannot turn the words around it', (typed, store) => {
  expect(namedPlayer(t, nameInSentence(typed)).store).toBe(store);
});

test('rules and refusals are named', () => {
  expect(tellRules(t, presets.vying)).toBe('Vying rules');
  expect(tellRules(t, { ...presets.standard, stones: 3 })).toBe('Standard rules, but: 3 stones a pit');
  expect(tellNotationError(t, parsePosition('4'.repeat(10_001)).error)).toContain('10,000 characters');
});

test('playback has a captioned frame for every stone and every special step', () => {
  const frames = framesOf([moveOf('0.0.0.0.0.8.16-1.0.0.0.0.0.23-a', 6)]);
  expect(frames.map((frame) => captionOf(t, frame, players))).toEqual([
    'Before the move.',
    'Pick up all 8 stones in A6.',
    'Your store: one stone. 7 left in hand.',
    ...[1, 2, 3, 4, 5, 6].map((pit) => `B${pit}: one stone. ${7 - pit} left in hand.`),
    'Opponent’s store: skip it.',
    'A1: the last stone.',
    'Capture! 2 stones go to the store.',
    'Sweep! The last 6 stones go to a store.',
  ]);
});

test('every frame holds every stone, counting the hand, and the last is the result', () => {
  fc.assert(
    fc.property(anyPosition, anyRules, (position, rules) => {
      for (const move of legalMoves(position, rules)) {
        const frames = framesOf([move]);
        const totals = frames.map((frame) => totalStones(frame.position.board) + (frame.hand?.count ?? 0));
        expect([...new Set(totals)]).toEqual([totalStones(position.board)]);
        expect(frames.at(-1).position).toEqual(move.position);
      }
    }),
  );
});
