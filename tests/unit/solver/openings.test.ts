import { expect, test } from 'vitest';
import openings from '../../../src/content/openings.json';
import { formatMoves, legalPits, newGame, presets, replay } from '../../../src/engine';

function firstTurns(actions = []) {
  const { position } = replay({ ...newGame(presets.standard), actions });
  if (position.turn !== 'a') return [formatMoves(actions)];
  return legalPits(position, presets.standard).flatMap((pit) =>
    firstTurns([...actions, { kind: 'sow', side: 'a', pit }]),
  );
}

test('the openings are exactly the legal first turns', () => {
  expect(openings.map(({ moves }) => moves)).toEqual(firstTurns());
});

test('the best first turn wins by 8', () => {
  expect(Math.max(...openings.map(({ margin }) => margin))).toBe(8);
});
