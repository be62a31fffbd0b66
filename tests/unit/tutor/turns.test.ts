import { expect, test } from 'vitest';
import { labelOf, presets } from '../../../src/engine';
import { waysToPlay } from '../../../src/engine/turns';
import { biggestCapture, longestChain, marksOf, mostCapturedAtOnce } from '../../../src/tutor';
import { captureInSight } from '../../../src/tutor/coach';
import { moveOf, positionOf } from '../support/games';

const rules = presets.standard;
const pitsOf = (turn = []) => turn.map(({ summary }) => labelOf(summary.from)).join(' ');

test('a whole turn runs through its extra turns', () => {
  const turns = [...waysToPlay(positionOf('0.0.0.0.2.1.22-0.0.0.1.0.0.22-a'), rules)];
  expect(turns.map(pitsOf)).toEqual(['A5 A6', 'A6 A5 A6']);
});

test.each([
  ['none', '0.0.0.0.0.3.20-1.0.0.0.0.0.24-a', '', 0, 0],
  ['the bigger one first', '1.0.1.0.0.0.20-0.0.2.0.6.0.18-a', 'A1', 7, 0],
  ['the bigger one last', '1.0.1.0.0.0.20-0.0.6.0.2.0.18-a', 'A3', 7, 0],
  ['the first of two equals', '1.0.1.0.0.0.20-0.0.4.0.4.0.18-a', 'A1', 5, 0],
  ['the short way, when the long way is found first', '0.0.0.0.2.8.15-0.0.0.0.3.3.17-a', 'A6', 5, 1],
  ['the short way, when the long way is found last', '1.0.0.0.0.1.20-0.0.0.0.6.2.18-a', 'A1', 7, 1],
  ['a bigger one after an extra turn', '1.0.0.0.1.1.20-6.0.0.0.1.0.18-a', 'A6 A5', 2, 1],
])('the biggest capture: %s', (_, text, pits, atOnce, chain) => {
  const position = positionOf(text);
  expect(pitsOf(biggestCapture(position, rules))).toBe(pits);
  expect(pitsOf(captureInSight(position, rules))).toBe(pits);
  expect([mostCapturedAtOnce(position, rules), longestChain(position, rules)]).toEqual([atOnce, chain]);
});

test.each([
  [
    'a capture',
    '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a',
    1,
    {},
    { from: 0, route: [1, 2], target: 2, watch: [10], label: 'capture', count: 6 },
  ],
  [
    'nothing facing',
    '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a',
    1,
    {},
    { from: 0, route: [1], target: 1, watch: [11], label: 'nothingFacing' },
  ],
  ['their side', '1.0.0.0.0.2.20-3.0.0.0.0.2.20-a', 6, {}, { from: 5, route: [6, 7], target: 7, watch: [] }],
  [
    'a relay',
    '0.0.0.1.1.0.0-1.0.0.0.0.0.0-a',
    4,
    { sowing: 'relay' },
    { from: 3, route: [5, 6], target: 6, watch: [], label: 'extraTurn' },
  ],
])('the marks of %s', (_, text, pit, changes, marks) => expect(marksOf(moveOf(text, pit, changes))).toEqual(marks));
