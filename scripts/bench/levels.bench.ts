// The computer's levels against each other and against random play, under standard rules.
import { leaderOf, presets } from '../../src/engine';
import { THINKING_NODES, chooseAction } from '../../src/engine/solver';
import type { Level } from '../../src/engine/solver';
import { playGame, randomPlayer } from './games';
import type { Player } from './games';

const GAMES = 100;

const playerAt =
  (level: Level): Player =>
  (game, seed) =>
    chooseAction(game, level, { seed, nodes: THINKING_NODES / 10 });

const players = { random: randomPlayer, 'level 1': playerAt(1), 'level 2': playerAt(2), 'level 3': playerAt(3) };

const pairings = [
  ['random', 'level 1', 25],
  ['level 2', 'level 1', 75],
  ['level 3', 'level 2', 75],
  ['level 3', 'random', 99],
] as const;

for (const [name, rival, target] of pairings) {
  const tally = { won: 0, tied: 0, lost: 0 };
  for (let seed = 0; seed < GAMES; seed++) {
    const side = seed % 2 === 0 ? 'a' : 'b';
    const seats = { a: players[rival], b: players[rival], [side]: players[name] };
    const leader = leaderOf(playGame(presets.standard, seats, seed).position.board);
    tally[leader === side ? 'won' : leader === 'tie' ? 'tied' : 'lost']++;
  }
  console.log(`${name} against ${rival}: won ${tally.won} (target ${target}), tied ${tally.tied}, lost ${tally.lost}`);
  if (tally.won < target) process.exitCode = 1;
}
