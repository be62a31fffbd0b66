import { records } from '../../../src/storage/registry';
import { expect, test } from 'vitest';
import { rungAbove, tallyOf, withResult } from '../../../src/components/game/ladder';
import { parseMatch, reduceMatch, resultOf } from '../../../src/features/play/match';
import { matchOf, savedAs } from '../../../src/features/play/resuming';
import { parseLink, presets, replay } from '../../../src/engine';
import { deciderOf } from '../../../src/tutor/decider';

const open = (link) => parseMatch(link, presets.standard).value.match;
const after = (...results) =>
  results.reduce((data, result) => withResult(data, 'rung-2', result), records.ladder.empty);

test('results add up, and each rung but the last has one above', () => {
  const data = after('won', 'lost', 'tied', 'won');
  expect(tallyOf(data, 'rung-2')).toMatchObject({ won: 2, tied: 1, lost: 1 });
  expect([rungAbove('rung-2'), rungAbove('rung-8')]).toEqual(['rung-3', undefined]);
});

test('a game counts when it is played to its end, and stays counted through undo and a reload', () => {
  const start = open('position=0.0.0.0.0.1.24-0.0.2.0.0.1.20-a');
  const ended = reduceMatch(start, { kind: 'tap', cell: 5 });
  expect([start.isCounted, ended.isCounted, resultOf(ended)]).toEqual([undefined, true, 'won']);
  expect(matchOf(savedAs({ match: reduceMatch(ended, { kind: 'undo' }) })).isCounted).toBe(true);
});

test('stepping through a link to a finished game counts nothing', () => {
  const linked = open('position=0.0.0.0.0.1.24-0.0.2.0.0.1.20-a&moves=a6');
  expect([{ kind: 'undo' }, { kind: 'redo' }].reduce(reduceMatch, linked).isCounted).toBeUndefined();
});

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

test('a game that changes opponent on the way counts against nobody', () => {
  const handOver = (link) => reduceMatch(open(link), { kind: 'players', players: { opponent: 'rung-8', names: [] } });
  expect(handOver('moves=a3&opponent=rung-1').isCounted).toBe(true);
  expect(handOver('opponent=rung-1').isCounted).toBeFalsy();
});
