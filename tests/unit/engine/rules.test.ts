import { expect, test } from 'vitest';
import { SWITCHES, nearestPreset, presets, switches } from '../../../src/engine';

test('the standard rules are the first value of every switch', () => {
  expect(Object.fromEntries(SWITCHES.map((name) => [name, switches[name][0]]))).toEqual(presets.standard);
});

test.each([
  [{}, 'standard', []],
  [{ stones: 6, capture: 'empty', end: 'no-move', pie: true }, 'vying', []],
  [{ sowing: 'relay', capture: 'none' }, 'avalanche', []],
  [{ capture: 'empty', end: 'no-move', pie: true }, 'vying', ['stones']],
  [{ sowing: 'relay' }, 'standard', ['sowing']],
  [{ stones: 6, pie: true }, 'standard', ['stones', 'pie']],
])('%o is nearest to %s, apart from %j', (changed, preset, changes) => {
  expect(nearestPreset({ ...presets.standard, ...changed })).toEqual({ preset, changes });
});
