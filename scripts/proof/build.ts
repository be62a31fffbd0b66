// Fills in whatever the proof lacks. It needs 1 GB, and can be stopped and run again at any time.
import { readFileSync } from 'node:fs';
import { marginOf, stonesInPits } from '../../src/engine/core';
import type { Position } from '../../src/engine/core';
import { bookValues } from '../../src/engine/solver/book';
import { Memory } from '../../src/engine/solver/memory';
import { HAND_OVER, proofKey, provedMove } from '../../src/engine/solver/proof';
import { bestOfEach, searchReach } from '../../src/engine/solver/root';
import { wholeTurns } from '../../src/engine/turns';
import { saveEntries } from '../entries';
import { rules, walk } from './walk';

const FILE = 'src/engine/solver/proof.json';
const proof: Record<string, number[]> = JSON.parse(readFileSync(FILE, 'utf8'));
const memory = new Memory({ tableBits: 24, endgameStones: 22 });

/** Each stone more on a board brings about this many times as many boards into the proof. */
const GROWTH = 1.55;

/** A guess at how much the proof grows if A's turn leaves this position. */
const growthAfter = (position: Position): number =>
  [...wholeTurns(position, rules)]
    .map((reply) => reply.position)
    .filter((next) => stonesInPits(next.board) > HAND_OVER && !provedMove(next, rules, proof))
    .reduce((sum, { board }) => sum + GROWTH ** (stonesInPits(board) - HAND_OVER), 0);

/** Whether A gets `margin`, from the end of A's turn. */
function isKept(position: Position, margin: number): boolean {
  if (position.turn === 'end') return marginOf(position.board, 'a') >= margin;
  const isSpoiled =
    bookValues(position, rules)?.some((reply) => reply.margin > -margin) ??
    searchReach(memory, position, rules, 1 - margin, { nodes: Infinity });
  return !isSpoiled;
}

/** Of the best turns, the one that keeps the proof smallest. */
function entryFor(position: Position): number[] {
  const values = bookValues(position, rules) ?? bestOfEach((legal) => [legal], memory, position, rules);
  const margin = Math.max(...values.map((value) => value.margin));
  const best = [...wholeTurns(position, rules)]
    .map((turn) => ({ ...turn, growth: growthAfter(turn.position) }))
    .sort((one, other) => one.growth - other.growth)
    .find((turn) => isKept(turn.position, margin));
  if (!best) throw new Error(`No turn has the value of ${proofKey(position)}`);
  return [best.pits[0], margin];
}

walk({
  handOver: () => 0,
  pitAt(position) {
    const known = provedMove(position, rules, proof);
    if (known) return known.pit;
    proof[proofKey(position)] = entryFor(position);
    saveEntries(FILE, proof);
    console.log(`${Object.keys(proof).length} boards after ${Math.round(process.uptime())} s`);
    return this.pitAt(position);
  },
});
