import { describe, expect, test } from 'vitest';
import {
  applyEvent,
  finish,
  formatPosition,
  isOver,
  leaderOf,
  mirror,
  play,
  presets,
  refusalAt,
  settledFor,
} from '../../../src/engine';
import { moveOf, playText, positionOf, rulesWith } from '../support/games';

const START = '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a';
const mirrored = (text) => formatPosition(mirror(positionOf(text)));

// prettier-ignore
describe.each([
  ['the opening move earns an extra turn', START, 3, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a'],
  ['the capture puzzle', '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', 1, '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b'],
  ['the winner is named after the sweep', '0.0.0.0.0.2.22-3.0.0.2.0.0.19-a', 6, '0.0.0.0.0.0.23-0.0.0.0.0.0.25-end'],
  ['swept pits are emptied', '0.0.0.0.0.1.23-0.2.0.0.2.0.20-a', 6, '0.0.0.0.0.0.24-0.0.0.0.0.0.24-end'],
  ['nothing facing, nothing captured', '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a', 1, '0.1.0.0.2.0.20-3.0.0.0.0.2.20-b'],
  ['the other store is skipped', '1.0.0.0.0.8.16-1.1.1.1.1.1.17-a', 6, '2.0.0.0.0.0.17-2.2.2.2.2.2.17-b'],
  ['pit 2 faces pit 5', '1.0.0.0.0.2.18-0.3.0.0.5.0.19-a', 1, '0.0.0.0.0.2.24-0.3.0.0.0.0.19-b'],
  ['a capture can end the game', '1.0.0.3.0.0.18-0.0.0.0.4.0.22-a', 1, '0.0.0.0.0.0.26-0.0.0.0.0.0.22-end'],
  ['13 stones come home and capture', '13.0.0.0.0.0.16-1.0.0.0.0.2.16-a', 1, '0.1.1.1.1.1.21-2.1.1.1.1.0.16-b'],
])('%s', (_, before, pit, after) => {
  test('for A', () => expect(playText(before, pit)).toBe(after));
  test('for B', () => expect(playText(mirrored(before), pit)).toBe(mirrored(after)));
});

// prettier-ignore
test.each([
  [{ capture: 'empty' }, '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a', 1, '0.0.0.0.2.0.21-3.0.0.0.0.2.20-b'],
  [{ capture: 'none' }, '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', 1, '0.4.1.1.4.5.6-4.3.2.5.4.3.6-b'],
  [{ capture: 'only-theirs' }, '1.0.2.0.0.0.20-2.0.0.0.3.0.20-a', 1, '0.1.2.0.0.0.23-2.0.0.0.0.0.20-b'],
  [{ capture: 'only-theirs' }, '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a', 1, '0.1.0.0.2.0.20-3.0.0.0.0.2.20-b'],
  [{ capture: 'either-side' }, '2.4.1.3.6.3.6-3.0.4.2.5.3.6-a', 6, '2.4.1.3.0.0.14-4.0.4.2.5.3.6-b'],
  [{ capture: 'either-side' }, '2.4.1.3.0.3.12-3.0.4.2.5.3.6-a', 6, '2.4.1.3.0.0.13-4.1.4.2.5.3.6-b'],
  [{ capture: 'either-side' }, '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', 1, '0.4.0.1.4.5.12-4.3.2.0.4.3.6-b'],
  [{ extra: 'none' }, START, 3, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-b'],
  [{ extra: undefined }, START, 3, '4.4.0.5.5.5.1-4.4.4.4.4.4.0-a'],
  [{ extra: 'none', end: 'no-move' }, '0.0.0.0.0.1.23-0.2.0.0.2.0.20-a', 6, '0.0.0.0.0.0.24-0.2.0.0.2.0.20-b'],
  [{ leftovers: 'emptier' }, '0.0.0.0.0.2.22-3.0.0.2.0.0.19-a', 6, '0.0.0.0.0.0.29-0.0.0.0.0.0.19-end'],
  [{ leftovers: 'emptier' }, '1.0.0.3.0.0.18-0.0.0.0.4.0.22-a', 1, '0.0.0.0.0.0.23-0.0.0.0.0.0.25-end'],
  [{ leftovers: 'uncounted' }, '0.0.0.0.0.2.22-3.0.0.2.0.0.19-a', 6, '0.0.0.0.0.0.23-4.0.0.2.0.0.19-end'],
  [{ end: 'no-move' }, '0.0.0.0.0.2.22-3.0.0.2.0.0.19-a', 6, '0.0.0.0.0.0.23-4.0.0.2.0.0.19-b'],
  [{ end: 'no-move' }, '0.0.0.0.0.1.23-0.2.0.0.2.0.20-a', 6, '0.0.0.0.0.0.24-0.0.0.0.0.0.24-end'],
  [{ end: 'no-move' }, '0.0.0.0.0.0.23-4.0.0.0.0.2.19-b', 6, '1.0.0.0.0.0.23-4.0.0.0.0.0.20-a'],
  [{ sowing: 'relay' }, '1.2.0.3.0.0.0-1.0.0.0.0.0.0-a', 1, '0.0.1.4.1.0.0-1.0.0.0.0.0.0-b'],
  [{ sowing: 'relay' }, '1.2.0.3.0.0.0-1.2.0.0.0.0.0-a', 1, '0.0.1.4.0.0.3-1.0.0.0.0.0.0-b'],
  [{ sowing: 'relay' }, '1.0.0.0.0.2.0-1.0.0.0.0.0.0-a', 6, '1.0.0.0.0.0.1-0.1.1.0.0.0.0-b'],
  [{ sowing: 'relay' }, '0.0.0.1.1.0.0-1.0.0.0.0.0.0-a', 4, '0.0.0.0.0.1.1-1.0.0.0.0.0.0-a'],
])('%o: %s, pit %i', (changes, before, pit, after) => {
  expect(playText(before, pit, changes)).toBe(after);
  expect(playText(mirrored(before), pit, changes)).toBe(mirrored(after));
});

test.each([
  [START, 3, {}, { landing: 'store', last: 6, extraTurn: true, captured: 0, sown: 4, relays: 0 }],
  [START, 1, {}, { landing: 'occupied', last: 4, held: 4, extraTurn: false }],
  [START, 6, {}, { landing: 'their-side', last: 9, from: 5 }],
  ['1.0.0.0.2.0.20-3.0.0.0.0.2.20-a', 1, {}, { landing: 'nothing-facing', held: 0 }],
  ['2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', 1, {}, { landing: 'capture', captured: 6, extraTurn: false }],
  ['2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', 1, { capture: 'none' }, { landing: 'captures-off', captured: 0 }],
  [
    '0.0.0.0.0.1.23-0.2.0.0.2.0.20-a',
    6,
    {},
    { landing: 'store', extraTurn: false, ending: { out: 'a', leftovers: 4 } },
  ],
  ['0.0.0.1.1.0.0-1.0.0.0.0.0.0-a', 4, { sowing: 'relay' }, { landing: 'store', sown: 1, relays: 1 }],
])('the summary of %s, pit %i, %o', (before, pit, changes, summary) => {
  expect(moveOf(before, pit, changes).summary).toMatchObject(summary);
});

test('a capture that ends the game tells both steps', () => {
  expect(moveOf('1.0.0.3.0.0.18-0.0.0.0.4.0.22-a', 1).events).toEqual([
    { kind: 'lift', cell: 0, count: 1 },
    { kind: 'drop', cell: 1 },
    { kind: 'capture', cell: 1, facing: 11, to: 'a', count: 5 },
    { kind: 'sweep', row: 'a', to: 'a', count: 3 },
    { kind: 'end' },
  ]);
});

test.each([
  [START, 3, { kind: 'extra-turn' }],
  [START, 1, { kind: 'pass', to: 'b' }],
])('the last event of %s, pit %i, is %o', (before, pit, event) =>
  expect(moveOf(before, pit).events.at(-1)).toEqual(event),
);

test.each([
  ['0.0.0.0.0.1.23-0.0.0.0.0.0.24-a', { end: 'no-move' }, 0],
  ['0.0.0.0.0.1.23-0.2.0.0.2.0.20-a', { leftovers: 'uncounted' }, 4],
])('%s ends with no sweep under %o', (before, changes, leftovers) => {
  expect(moveOf(before, 6, changes).summary.ending).toEqual({ out: 'a', leftovers });
});

test('the events of a relay replay it', () => {
  const { before, events } = moveOf('0.0.0.1.1.0.0-1.0.0.0.0.0.0-a', 4, { sowing: 'relay' });
  expect(formatPosition(events.reduce(applyEvent, before))).toBe('0.0.0.0.0.1.1-1.0.0.0.0.0.0-a');
});

test('passing the other store is an event', () => {
  expect(moveOf('1.0.0.0.0.8.16-1.1.1.1.1.1.17-a', 6).events).toContainEqual({ kind: 'skip', cell: 13 });
});

test.each([
  ['an empty pit', '0.4.4.4.4.4.0-4.4.4.4.4.4.0-a', 1],
  ['a store', '4.4.4.4.4.4.3-4.4.4.4.4.4.0-a', 7],
  ['a finished game', '1.0.0.0.0.0.23-0.0.0.0.0.0.24-end', 1],
  ['a game with an empty row', '1.0.0.0.0.0.23-0.0.0.0.0.0.24-a', 1],
])('playing %s throws', (_, before, pit) => expect(() => moveOf(before, pit)).toThrow(/^pit /));

test('each hollow that cannot be played has its reason', () => {
  const position = positionOf('0.4.4.4.4.4.2-4.4.4.4.4.4.2-a');
  const reasons = [0, 1, 6, 7, 13].map((cell) => refusalAt(position, cell, presets.standard));
  expect(reasons).toEqual(['empty', undefined, 'store', 'other-row', 'store']);
  expect(refusalAt({ ...position, turn: 'end' }, 1, presets.standard)).toBe('over');
});

test('the rules say whether a position set up with an empty row is over', () => {
  const position = positionOf('1.2.0.0.0.0.21-0.0.0.0.0.0.24-a');
  expect(formatPosition(finish(position, presets.standard).position)).toBe('0.0.0.0.0.0.24-0.0.0.0.0.0.24-end');
  expect(refusalAt(position, 0, presets.standard)).toBe('over');
  expect(finish({ ...position, turn: 'end' }, presets.standard)).toBeUndefined();
  expect(isOver(position, rulesWith({ end: 'no-move' }))).toBe(false);
  expect(finish(position, rulesWith({ end: 'no-move' }))).toBeUndefined();
});

test.each([
  ['0.0.0.0.0.1.25-1.0.0.0.0.0.21-a', 'a', 'a'],
  ['0.0.0.0.0.1.24-1.0.0.0.0.0.22-a', 'a', undefined],
  ['0.0.0.0.0.0.24-0.0.0.0.0.0.24-end', 'tie', undefined],
  ['0.0.0.0.0.0.23-0.0.0.0.0.0.25-end', 'b', 'b'],
])('in %s the leader is %s, and it is settled for %s', (text, leader, settled) => {
  expect(leaderOf(positionOf(text).board)).toBe(leader);
  expect(settledFor(positionOf(text).board)).toBe(settled);
});

test('a move leaves its input alone', () => {
  const position = positionOf(START);
  play(position, 3, presets.standard);
  expect(formatPosition(position)).toBe(START);
});
