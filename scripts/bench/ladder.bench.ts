// Each rung against the one below, under standard rules.
import { leaderOf, presets } from '../../src/engine/core';
import type { Side } from '../../src/engine/core';
import { LADDER, THINKING_NODES, chooseAction } from '../../src/engine/solver/core';
import type { Rung } from '../../src/engine/solver/core';
import { playGame, randomPlayer } from './games';
import type { Player } from './games';

const playerAt =
  (rung: Rung): Player =>
  (game, seed) =>
    chooseAction(game, rung, { seed, nodes: THINKING_NODES / 10 });

/** The share of the points, in percent. A tie counts half. */
function scoreOf(player: Player, rival: Player, games: number, sides: readonly Side[]): number {
  let points = 0;
  for (let seed = 0; seed < games; seed++) {
    const side = sides[seed % sides.length];
    const leader = leaderOf(playGame(presets.standard, { a: rival, b: rival, [side]: player }, seed).position.board);
    if (leader === 'tie') points += 0.5;
    if (leader === side) points += 1;
  }
  return (100 * points) / games;
}

function report(name: string, score: number, least: number, most = 100): void {
  const isMet = score >= least && score <= most;
  console.log(`${name.padEnd(44)} ${score.toFixed(1)}% (target ${least} to ${most})${isMet ? '' : '  MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

const top = LADDER.at(-1);
console.log('200 games a pairing, sides alternating, on a tenth of the nodes');
report('random play against rung-1', scoreOf(randomPlayer, playerAt(LADDER[0]), 200, ['a', 'b']), 40);
LADDER.slice(1).forEach((rung, below) => {
  const score = scoreOf(playerAt(rung), playerAt(LADDER[below]), 200, ['a', 'b']);
  report(`${rung} against ${LADDER[below]}`, score, 58, rung === top ? 100 : 90);
});
