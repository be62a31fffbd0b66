// Solves every board at which the proof hands over, and works back from those to every margin that it claims.
import { formatPosition } from '../../src/engine/core';
import type { Position } from '../../src/engine/core';
import { provedMove } from '../../src/engine/solver/proof';
import { bookless } from '../../src/engine/solver/solver';
import { rules, walk } from './walk';

function fail(position: Position, why: string): never {
  throw new Error(`${formatPosition(position)} ${why}. Run \`npm run proof:build\`.`);
}

let [boards, handOvers, slowest] = [0, 0, 0];
const margin = walk({
  pitAt: (position) => provedMove(position, rules)?.pit ?? fail(position, 'is not in the proof'),
  handOver(position) {
    const start = performance.now();
    const sure = bookless.solve(position, rules).margin * (position.turn === 'a' ? 1 : -1);
    slowest = Math.max(slowest, performance.now() - start);
    handOvers++;
    return sure > 0 ? sure : fail(position, 'is not won');
  },
  onMargin(position, sure) {
    boards++;
    if (provedMove(position, rules)?.margin !== sure) fail(position, `is won by ${sure}`);
  },
});
console.log(
  `The first player wins by ${margin} or more: ${boards} boards, and ${handOvers} hand-overs that are all won.`,
);
console.log(`The slowest took ${slowest.toFixed(0)} ms.`);
