// Each Oware opponent against the one below, and its slowest answer.
import { leaderOf, startingPosition } from '../../src/engine/core';
import type { Pit } from '../../src/engine/core';
import { replay } from '../../src/engine/oware/move';
import { OWARE_LEVELS, choosePit } from '../../src/engine/oware/opponent';
import type { OwareLevel } from '../../src/engine/oware/opponent';

const [GAMES, LEAST_SCORE, LONGEST_MS] = [60, 65, 1500];
const START = startingPosition(4);
const slowest = { easy: 0, medium: 0, hard: 0 };

function winnerOf(players: Record<'a' | 'b', OwareLevel>, seed: number): string {
  const pits: Pit[] = [];
  let position = START;
  while (position.turn !== 'end') {
    const [level, began] = [players[position.turn], performance.now()];
    pits.push(choosePit(START, pits, level, seed));
    slowest[level] = Math.max(slowest[level], performance.now() - began);
    position = replay(START, pits)[pits.length - 1].position;
  }
  return leaderOf(position.board);
}

console.log(`${GAMES} games a pairing, sides alternating`);
OWARE_LEVELS.slice(1).forEach((level, place) => {
  const below = OWARE_LEVELS[place];
  let points = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const side = seed % 2 ? 'a' : 'b';
    const winner = winnerOf({ a: below, b: below, [side]: level }, seed);
    points += winner === 'tie' ? 0.5 : Number(winner === side);
  }
  const score = (100 * points) / GAMES;
  const isMet = score >= LEAST_SCORE && slowest[level] <= LONGEST_MS;
  console.log(
    `${level} against ${below}: ${score.toFixed(1)}%, slowest ${slowest[level].toFixed(0)} ms${isMet ? '' : '  MISSED'}`,
  );
  if (!isMet) process.exitCode = 1;
});
