// Adds to the opening book for some minutes (60 by default), on two cores. It can be stopped and run again at any time.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { PITS, legalMoves, pitOf, presets, startingPosition } from '../../src/engine/core';
import type { Position } from '../../src/engine/core';
import type { MoveValue } from '../../src/engine/solver/core';
import { bookKey, bookValues } from '../../src/engine/solver/book';
import type { Book } from '../../src/engine/solver/book';
import { leadOf } from '../../src/engine/solver/root';
import { saveEntries } from '../entries';
import { frontierOf } from './frontier';

const FILE = 'src/engine/solver/book.json';
const rules = presets.standard;
const minutes = Number(process.argv[2] ?? 60);
if (!(minutes >= 0)) throw new Error(`“${process.argv[2]}” is not a number of minutes.`);

let book: Book = JSON.parse(readFileSync(FILE, 'utf8'));

function enter(position: Position, values: readonly Pick<MoveValue, 'pit' | 'margin'>[]): void {
  const lead = leadOf(position);
  const margins = new Map(values.map(({ pit, margin }) => [pit, margin - lead]));
  book = { ...book, [bookKey(position)]: PITS.map((pit) => margins.get(pit) ?? null) };
}

/** The boards of the first turn need no search, once the boards after it are in. Returns A's margin, if they are. */
function enterFirstTurn(position: Position): number {
  if (position.turn === 'b')
    return 0 - Math.max(...(bookValues(position, rules, book)?.map(({ margin }) => margin) ?? [NaN]));
  const values = legalMoves(position, rules).map((move) => ({
    pit: pitOf(move.summary.from),
    margin: enterFirstTurn(move.position),
  }));
  const best = Math.max(...values.map(({ margin }) => margin));
  if (!Number.isNaN(best)) enter(position, values);
  return best;
}

const taken = new Set<string>();

async function work(): Promise<void> {
  const prover = fork(new URL('prover.ts', import.meta.url));
  while (process.uptime() < minutes * 60) {
    const position = frontierOf(book).find((each) => !taken.has(bookKey(each)));
    if (!position) break;
    taken.add(bookKey(position));
    prover.send(position);
    const [values] = await once(prover, 'message');
    enter(position, values);
    enterFirstTurn(startingPosition(rules.stones));
    saveEntries(FILE, book);
    console.log(`${Object.keys(book).length} boards after ${Math.round(process.uptime())} s: ${bookKey(position)}`);
  }
  prover.kill();
}

await Promise.all([work(), work()]);
