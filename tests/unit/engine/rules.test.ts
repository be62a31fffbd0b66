import { expect, test } from 'vitest';
import {
  SWITCHES,
  formatPosition,
  legalPits,
  nearestPreset,
  newGame,
  presets,
  replay,
  switches,
} from '../../../src/engine';
import { seededRandom } from '../../../src/engine/random';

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

// Together with the solver's tests, which try every combination, this names a switch that is listed but has no rule.
test.each(SWITCHES.flatMap((name) => switches[name].slice(1).map((value) => [name, value])))(
  '%s=%s changes some game',
  (name, value) => {
    const random = seededRandom(1);
    const courseOf = (rules, choices) => {
      let game = newGame(rules);
      return choices.map((choice) => {
        const state = replay(game);
        const pits = legalPits(state.position, rules);
        const action = { kind: 'sow', side: state.position.turn, pit: pits[Math.floor(choice * pits.length)] };
        if (pits.length > 0) game = { ...game, actions: [...game.actions, action] };
        return `${formatPosition(state.position)} ${state.canSwap}`;
      });
    };
    const games = Array.from({ length: 40 }, () => Array.from({ length: 80 }, random));
    const changed = { ...presets.standard, [name]: value };
    expect(games.some((game) => courseOf(changed, game).join() !== courseOf(presets.standard, game).join())).toBe(true);
  },
);
