// Tunes the weights of the solver's move order for some minutes (5 by default), and saves them. It goes on from the last.
// Each step nudges all the weights at random, both ways, and follows the way that searched fewer boards (SPSA).
import { writeFileSync } from 'node:fs';
import { legalMoves, presets, startingPosition, stonesInPits } from '../../src/engine/core';
import type { Position } from '../../src/engine/core';
import { seededRandom } from '../../src/engine/random';
import { load } from '../../src/engine/solver/boards';
import { DEFAULT_SIZES, Memory } from '../../src/engine/solver/memory';
import { deepen, rootOf } from '../../src/engine/solver/root';
import weights from '../../src/engine/solver/weights.json' with { type: 'json' };

const rules = presets.standard;
const seconds = 60 * Number(process.argv[2] ?? 5);
const random = seededRandom(Date.now());
const memory = new Memory(DEFAULT_SIZES);
const RATE = 0.05;

/** From a game between careless players who like extra turns and captures. */
function boardWith(stones: number): Position {
  let position = startingPosition(rules.stones);
  while (stonesInPits(position.board) > stones) {
    const moves = legalMoves(position, rules);
    const worths = moves.map(({ summary }) => 4 * random() + (summary.extraTurn ? 2 : 0) + summary.captured / 2);
    position = moves[worths.indexOf(Math.max(...worths))].position;
  }
  return stonesInPits(position.board) < stones - 2 ? boardWith(stones) : position;
}

const names = Object.keys(weights) as (keyof typeof weights)[];
const tuned = names.map((name) => weights[name]);
const nudges = tuned.map((weight) => 5 + Math.abs(weight) / 5);

function use(values: readonly number[]): void {
  names.forEach((name, place) => (weights[name] = Math.round(values[place]) | 0));
}

function nodesFor(position: Position, values: readonly number[]): number {
  use(values);
  const root = rootOf(memory, position, rules, { nodes: Infinity });
  load(position);
  deepen(root, [[position]], (_, target, depth) => root.search.board(0, root.left, target, depth));
  return root.search.nodes;
}

while (process.uptime() < seconds) {
  const position = boardWith(30 + Math.floor(9 * random()));
  const steps = nudges.map((nudge) => (random() < 0.5 ? nudge : -nudge));
  const [up, down] = [1, -1].map((sign) =>
    nodesFor(
      position,
      tuned.map((weight, place) => weight + sign * steps[place]),
    ),
  );
  const gain = ((down - up) / (down + up + 5000)) * 2;
  const rate = RATE * (1 - process.uptime() / seconds);
  steps.forEach((step, place) => (tuned[place] += rate * gain * step));
}

use(tuned);
writeFileSync('src/engine/solver/weights.json', `${JSON.stringify(weights, undefined, 2)}\n`);
