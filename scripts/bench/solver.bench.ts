// Time to an exact value by stones left in the pits, on positions from seeded games that level 2 plays with itself.
import { presets, startingPosition, stonesInPits } from '../../src/engine/core';
import type { Position } from '../../src/engine/core';
import { THINKING_NODES, TURN_NODES, bestTurn, chooseAction, solve } from '../../src/engine/solver/core';
import { playGame } from './games';
import type { Player } from './games';

const rules = presets.standard;
const SAMPLES = 15;
const player: Player = (game, seed) => chooseAction(game, 'rung-6', { seed });

function positionsWith(stones: number): Position[] {
  const positions: Position[] = [];
  for (let seed = 0; positions.length < SAMPLES; seed++) {
    const { steps } = playGame(rules, { a: player, b: player }, seed);
    const move = steps.find(({ move }) => move && stonesInPits(move.before.board) === stones)?.move;
    if (move) positions.push(move.before);
  }
  return positions;
}

/** Processor time, which other work on the machine disturbs less than the clock. */
function milliseconds(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const opening = (): unknown => solve(startingPosition(6), rules, { nodes: THINKING_NODES });
opening();
console.log(`${THINKING_NODES} nodes on the six-stone starting board: ${milliseconds(opening).toFixed(0)} ms`);

console.table(
  [12, 16, 20, 24, 28, 32].map((stones) => {
    const times = positionsWith(stones).map((position) => milliseconds(() => solve(position, rules)));
    times.sort((one, other) => one - other);
    return { stones, 'median ms': +times[SAMPLES >> 1].toFixed(1), 'slowest ms': +times[SAMPLES - 1].toFixed(1) };
  }),
);

const avalanche = milliseconds(() => bestTurn(startingPosition(4), presets.avalanche, { nodes: TURN_NODES }));
console.log(`The best turn from the Avalanche start: ${avalanche.toFixed(0)} ms`);
if (avalanche > 2000) process.exitCode = 1;
