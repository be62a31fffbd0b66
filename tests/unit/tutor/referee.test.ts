import { describe, expect, test } from 'vitest';
import { formatPosition, presets } from '../../../src/engine';
import { finalScores, isEndDisputed, otherResults, singleChanges } from '../../../src/tutor/referee';
import { moveOf, positionOf, rulesWith } from '../support/games';

const FACING_NOTHING = '1.0.0.0.2.0.20-3.0.0.0.0.2.20-a';
const EMPTY_ROW = '0.0.0.0.0.0.23-3.0.0.2.0.0.20';

test('each other value of each switch is one change', () => {
  const changes = singleChanges(presets.standard).map(({ name, rules }) => `${name}=${rules[name]}`);
  expect(changes.join(' ')).toBe(
    [3, 5, 6, 1, 2, 7, 8, 9, 10, 11, 12].map((stones) => `stones=${stones} `).join('') +
      'capture=empty capture=none capture=either-side capture=only-theirs end=no-move leftovers=emptier leftovers=uncounted sowing=relay pie=true extra=none',
  );
});

const othersOf = (text, pit, changes) =>
  otherResults(moveOf(text, pit, changes), rulesWith(changes)).map(({ causes, rules, presets, result }) => [
    causes.map((name) => `${name}=${rules[name]}`).join(),
    presets.join(),
    formatPosition(result.position),
  ]);

describe('other results', () => {
  test('an empty capture is the only dispute about a stone that faces nothing', () => {
    expect(othersOf(FACING_NOTHING, 1)).toEqual([['capture=empty', 'vying', '0.0.0.0.2.0.21-3.0.0.0.0.2.20-b']]);
  });

  test('a table with no extra turns disagrees about one', () => {
    expect(othersOf('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', 3)).toEqual([['extra=none', '', '4.4.0.5.5.5.1-4.4.4.4.4.4.0-b']]);
  });

  test('a table that captures on either side disagrees about an empty pit of theirs', () => {
    expect(othersOf('2.4.1.3.6.3.6-3.0.4.2.5.3.6-a', 6)).toEqual([
      ['capture=either-side', '', '2.4.1.3.0.0.14-4.0.4.2.5.3.6-b'],
    ]);
  });

  test('everyone agrees on a stone that faces nothing in their row', () =>
    expect(othersOf('2.4.1.3.0.3.12-3.0.4.2.5.3.6-a', 6)).toEqual([]));

  test('a preset is shown with just the switches that matter, even when it takes two', () => {
    expect(othersOf('1.0.0.0.0.0.20-3.0.0.0.0.2.22-a', 1)).toEqual([
      ['capture=empty', '', '0.0.0.0.0.0.21-0.0.0.0.0.0.27-end'],
      ['capture=empty,end=no-move', 'vying', '0.0.0.0.0.0.21-3.0.0.0.0.2.22-b'],
    ]);
  });

  test('rules that end the game before the move give that ending', () => {
    expect(othersOf('0.0.0.0.0.0.23-3.0.0.0.0.2.20-b', 6, { end: 'no-move' })).toContainEqual([
      'end=either-row',
      'standard,avalanche',
      '0.0.0.0.0.0.23-0.0.0.0.0.0.25-end',
    ]);
  });
});

describe('a board with an empty row', () => {
  test.each(['a', 'b', 'end'])('is scored under each leftovers rule with %s to move', (turn) => {
    const scores = finalScores(positionOf(`${EMPTY_ROW}-${turn}`), presets.vying);
    expect(scores.map(({ position: { board } }) => [board[6], board[13]])).toEqual([
      [23, 25],
      [28, 20],
      [23, 20],
    ]);
  });

  test('is disputed only while the mover has stones', () => {
    const disputed = (turn) => isEndDisputed(positionOf(`${EMPTY_ROW}-${turn}`), presets.standard);
    expect(['a', 'b', 'end'].map(disputed)).toEqual([false, true, false]);
  });
});

test('a board with stones in both rows has no final score', () => {
  expect(finalScores(positionOf(FACING_NOTHING), presets.standard)).toEqual([]);
});

test.each([
  ['0.0.0.0.0.0.23-3.0.0.2.0.0.20-b', 'a'],
  ['3.0.0.2.0.0.20-0.0.0.0.0.0.23-a', 'b'],
])('in %s, %s is out even where the rules would play on', (text, out) => {
  expect(finalScores(positionOf(text), presets.vying).map(({ ending }) => ending.out)).toEqual([out, out, out]);
});
