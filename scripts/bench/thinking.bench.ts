// The slowest answer of each rung in whole games, under each switch alone and the rules that are slowest to search.
import { PRESETS, formatRules, newGame, presets, replay } from '../../src/engine/core';
import type { Rules } from '../../src/engine/core';
import { LADDER, chooseAction } from '../../src/engine/solver/core';
import { singleChanges } from '../../src/tutor/referee';

const LIMIT_MS = 1500;
const heavy: Rules = {
  ...presets.standard,
  stones: 12,
  capture: 'either-side',
  end: 'no-move',
  leftovers: 'emptier',
  pie: true,
};
const ruleSets: Rules[] = [
  ...PRESETS.map((preset) => presets[preset]),
  ...singleChanges(presets.standard).map(({ rules }) => rules),
  heavy,
  { ...heavy, sowing: 'relay' },
  { ...heavy, sowing: 'relay', capture: 'none', extra: 'none' },
];

console.log(`Slowest answer over a game under each of ${ruleSets.length} sets of rules (limit ${LIMIT_MS} ms)`);
for (const rung of LADDER) {
  let slowest = { time: 0, rules: presets.standard };
  for (const rules of ruleSets) {
    for (let game = newGame(rules); replay(game).position.turn !== 'end';) {
      const start = performance.now();
      game = { ...game, actions: [...game.actions, chooseAction(game, rung, { seed: 1 })] };
      const time = performance.now() - start;
      if (time > slowest.time) slowest = { time, rules };
    }
  }
  console.log(
    `${rung} ${slowest.time.toFixed(0).padStart(5)} ms  ${formatRules(slowest.rules)}${slowest.time > LIMIT_MS ? '  MISSED' : ''}`,
  );
  if (slowest.time > LIMIT_MS) process.exitCode = 1;
}
