import { expect, test } from 'vitest';
import { labelOf, mirror, legalPits } from '../../../src/engine';
import { advise, captureInSight, threatTo } from '../../../src/tutor/coach';
import { positionOf, rulesWith } from '../support/games';

const rules = rulesWith();
const pitsOf = (turn) => turn.map(({ summary }) => labelOf(summary.from)).join(' ');

test.each([
  ['none at the start', '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', {}, ''],
  ['none once the game is over', '1.0.0.0.6.2.10-1.0.3.0.1.0.10-end', {}, ''],
  ['one move', '1.0.0.0.6.2.10-1.0.3.0.0.0.10-a', {}, 'B1'],
  ['after an extra turn', '7.0.0.0.0.2.10-0.0.0.0.1.1.10-a', {}, 'B6 B5'],
  ['none without captures', '1.0.0.0.6.2.10-1.0.3.0.0.0.10-a', { capture: 'none' }, ''],
  ['none from a capture of nothing', '1.0.0.0.0.2.10-1.0.0.0.0.0.10-a', { capture: 'empty' }, ''],
])('threat: %s', (_, text, changes, pits) => {
  expect(pitsOf(threatTo(positionOf(text), rulesWith(changes)))).toBe(pits);
  expect(pitsOf(threatTo(mirror(positionOf(text)), rulesWith(changes)))).toBe(pits.replaceAll('B', 'A'));
});

const favoring = (position, pits, margin = 2, exact = false) =>
  legalPits(position, rules).map((pit) => ({ pit, margin: pits.includes(pit) ? margin : -9, exact }));

test.each([
  ['capture', '2.3.0.1.4.5.6-4.3.2.5.4.3.6-a', [1, 5], 'A1'],
  ['extraTurn', '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', [1, 3], 'A3'],
  ['lookAhead', '4.4.4.4.4.4.0-4.4.4.4.4.4.0-a', [6], 'A6'],
  ['rescue', '1.1.0.0.3.2.10-1.0.0.0.0.0.10-a', [5], 'A5'],
  ['block', '0.0.0.0.6.3.10-1.0.0.0.0.0.10-a', [6], 'A6'],
  ['onlyMove', '0.0.0.0.0.3.10-1.0.0.0.0.0.10-a', [6], 'A6'],
  ['staySafe', '1.0.0.1.0.0.10-1.0.0.0.0.0.10-a', [1, 4], 'A1'],
  ['lookAhead', '1.1.0.0.3.2.10-1.0.0.0.0.0.10-a', [1], 'A1'],
])('the reason %s', (reason, text, pits, label) => {
  const position = positionOf(text);
  const advice = advise(position, rules, favoring(position, pits));
  expect([advice.reason, pitsOf([advice.move])]).toEqual([reason, label]);
});

test('a hint promises a result only when every value is exact, and the swap only when behind', () => {
  const position = positionOf('4.4.4.4.4.4.0-4.4.4.4.4.4.0-a');
  const exact = favoring(position, [3], 8, true);
  expect(advise(position, rules, exact, true)).toMatchObject({ proved: 8, shouldSwap: false });
  expect(advise(position, rules, exact.with(0, { ...exact[0], exact: false })).proved).toBeUndefined();
  expect(advise(position, rules, favoring(position, [3], -2), true).shouldSwap).toBe(true);
  expect(advise(position, rules, favoring(position, [3], 0), true).shouldSwap).toBe(false);
  expect(advise(position, rules, favoring(position, [3], -2)).shouldSwap).toBe(false);
});

test.each([
  [1, 'A1'],
  [2, 'A6 A5'],
])('looking %i moves ahead, the capture in sight is %s', (moves, pits) => {
  expect(pitsOf(captureInSight(positionOf('1.0.0.0.1.1.20-6.0.0.0.1.0.18-a'), rules, moves))).toBe(pits);
});

test.each([
  ['capture', 'extraTurn', '1.0.1.0.2.5.10-1.1.2.1.6.1.17-a', [5, 1], {}, undefined],
  ['extraTurn', 'rescue', '1.1.0.0.3.1.10-1.0.0.0.0.0.10-a', [5, 6], {}, undefined],
  ['rescue', 'block', '0.0.0.0.6.3.10-1.0.0.0.0.0.10-a', [6, 5], {}, 'B1'],
  ['block', 'lookAhead', '1.0.0.0.6.3.10-1.0.0.0.0.0.10-a', [1, 6], {}, 'B1'],
  ['extraTurn', 'goOut', '1.0.0.0.0.1.10-0.0.0.0.0.0.10-a', [1, 6], { end: 'no-move' }, undefined],
  ['goOut', 'staySafe', '1.0.0.0.3.2.10-0.0.0.0.0.0.10-a', [5, 1], { end: 'no-move' }, undefined],
])('%s is plainer than %s', (plainer, other, text, pits, changes, threat) => {
  const adviceOn = (choices) =>
    advise(
      positionOf(text),
      rulesWith(changes),
      choices.map((pit) => ({ pit, margin: 0, exact: true })),
    );
  const advice = adviceOn(pits);
  expect([adviceOn([pits[0]]).reason, advice.reason]).toEqual([other, plainer]);
  expect(advice.threat && pitsOf([advice.threat])).toBe(threat);
});
