import { expect, test } from 'vitest';
import { parseLink, presets, replay } from '../../../src/engine';
import { rungAbove, tallyOf, withResult } from '../../../src/state/game/ladder';
import { resultOf } from '../../../src/state/game/match';
import { parseMatch } from '../../../src/state/game/play';
import { records } from '../../../src/storage/registry';
import { deciderOf } from '../../../src/tutor/decider';

const open = (link) => parseMatch(link, presets.standard).value;
const after = (...results) =>
  results.reduce((data, result) => withResult(data, 'rung-2', result), records.ladder.empty);

test('results add up, and each rung but the last has one above', () => {
  const data = after('won', 'lost', 'tied', 'won');
  expect(tallyOf(data, 'rung-2')).toMatchObject({ won: 2, tied: 1, lost: 1 });
  expect([rungAbove('rung-2'), rungAbove('rung-8')]).toEqual(['rung-3', undefined]);
});

test.each([
  ['opponent=rung-7', false],
  ['stones=3&seat=second', false],
  ['moves=a3', true],
  ['position=0.0.0.0.0.1.30-1.0.0.0.0.0.16-a', true],
  ['position=4.4.4.4.4.4.0-4.4.4.4.4.4.0-b', true],
])('a game from %s is practice: %s', (link, isPractice) => expect(open(link).isPractice).toBe(isPractice));

test.each([
  ['first', 'won'],
  ['second', 'lost'],
])('the %s seat has %s', (seat, result) =>
  expect(resultOf(open(`position=0.0.0.0.0.1.24-0.0.2.0.0.1.20-a&moves=a6&seat=${seat}`))).toBe(result),
);

// prettier-ignore
test.each([
  ['a sweep that turned the game', '0.0.0.0.0.1.20-0.0.9.0.0.0.18-a&moves=a6', { kind: 'Sweep', winner: 'b', number: 1, count: 9 }],
  ['a capture worth the margin', '1.0.0.0.0.1.18-0.0.0.0.6.2.20-a&moves=a6.a1', { kind: 'Capture', winner: 'a', number: 2, count: 7 }],
  ['a lead that was kept', '0.0.0.3.2.1.20-1.0.0.0.0.0.21-a&moves=a6.a5.a6.a4.a6.a5.b1.a6', { kind: 'Lead', winner: 'a', number: 2 }],
  ['passing half, after leading all the way', '0.0.0.0.2.1.22-1.0.0.0.0.0.22-a&moves=a6.a5.a6', { kind: 'Half', winner: 'a', number: 3 }],
  ['nothing in a tie', '0.0.0.0.0.1.23-1.0.0.0.0.0.23-a&moves=a6', undefined],
  ['nothing in a game that was won before it began', '0.0.0.0.0.1.30-1.0.0.0.0.0.16-a&moves=a6', undefined],
])('the deciding moment is %s', (_, link, decider) => {
  const { steps, position } = replay(parseLink(`position=${link}`).value);
  expect(position.turn).toBe('end');
  expect(deciderOf(steps)).toEqual(decider && expect.objectContaining(decider));
});
