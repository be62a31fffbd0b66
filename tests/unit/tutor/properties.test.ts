import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPosition, isOver, legalMoves } from '../../../src/engine';
import { captureInSight } from '../../../src/tutor/coach';
import { otherResults } from '../../../src/tutor/referee';
import { biggestCapture, capturedBy } from '../../../src/tutor/turns';
import { anyPosition, anyRules, rulesWith } from '../support/games';

test('a capture in sight is the biggest one, whenever that takes three moves or fewer', () =>
  fc.assert(
    fc.property(anyPosition, (position) => {
      const rules = rulesWith();
      const biggest = biggestCapture(position, rules) ?? [];
      fc.pre(biggest.length <= 3 && !isOver(position, rules));
      expect(capturedBy(captureInSight(position, rules))).toBe(capturedBy(biggest));
    }),
  ));

test('each other result differs from the move and from the rest, and has a cause', () => {
  fc.assert(
    fc.property(anyPosition, anyRules, (position, rules) => {
      for (const move of legalMoves(position, rules)) {
        const others = otherResults(move, rules);
        const ends = [move, ...others.map(({ result }) => result)].map((each) => formatPosition(each.position));
        expect(new Set(ends).size).toBe(ends.length);
        expect(others.filter(({ causes }) => causes.length === 0)).toEqual([]);
      }
    }),
  );
});
