import { limits } from '../notation/text';
import { mirror } from '../position';
import type { Position } from '../position';
import type { Rules } from '../rules';

/**
 * The search keeps one 16-byte board for each move of the line it is on, always seen from the side to move:
 * that side's pits in bytes 0 to 5, and the other's in 8 to 13. Byte 6 is the store while a move is sown.
 * Read as four little-endian words, a whole sowing is four additions.
 */
export const BOARD_BYTES = 16;
export const STORE = 6;
export const THEIRS = 8;
/** A pit's byte and that of the pit it faces add up to this. */
export const FACING = 13;

const RING = [0, 1, 2, 3, 4, 5, STORE, 8, 9, 10, 11, 12, 13];
const COUNTS = limits.stones + 1;
/** A move banks a stone or brings one nearer its store, which can happen five times a stone between bankings. */
const LONGEST_GAME = (5 * limits.stones * COUNTS) / 2 + COUNTS;

export const words = new Int32Array((LONGEST_GAME * BOARD_BYTES) / 4);
export const pits = new Uint8Array(words.buffer);

/** By pit and count: what sowing adds to each word, and where the last stone falls. */
const additions = new Int32Array(BOARD_BYTES * COUNTS * 4);
const landings = new Uint8Array(BOARD_BYTES * COUNTS);

for (const [start, from] of RING.entries()) {
  for (let count = 1; count < COUNTS; count++) {
    const entry = from * COUNTS + count;
    const last = RING[(start + count) % RING.length];
    landings[entry] = last;
    additions.copyWithin(entry * 4, entry * 4 - 4, entry * 4);
    additions[entry * 4 + (from >> 2)] -= 1 << (8 * (from & 3));
    additions[entry * 4 + (last >> 2)] += 1 << (8 * (last & 3));
  }
}

/** Makes a position the first board. */
export function load(position: Position): void {
  const { board } = position.turn === 'b' ? mirror(position) : position;
  pits.set([...board.slice(0, 6), 0, 0, ...board.slice(7, 13), 0, 0]);
}

export const landingOf = (from: number, count: number): number => landings[from * COUNTS + count];

export const isRowEmpty = (at: number): boolean => (words[at >> 2] | words[(at >> 2) + 1]) === 0;

export const rowTotal = (at: number): number =>
  pits[at] + pits[at + 1] + pits[at + 2] + pits[at + 3] + pits[at + 4] + pits[at + 5];

/** The rules that change a position's value, in the form that the search reads fastest. */
export interface SearchRules {
  readonly relay: boolean;
  readonly canCapture: boolean;
  /** A capture needs at least this many facing stones. */
  readonly facingNeeded: number;
  /** A capture can be made from any byte below this. */
  readonly capturesBelow: number;
  /** 1 where the capturing stone stays in its pit, and otherwise 0. */
  readonly staying: number;
  readonly extraTurns: boolean;
  readonly eitherRow: boolean;
  /** What a leftover stone is worth to the owner of its row. */
  readonly leftover: number;
}

export const searchRulesOf = (rules: Rules): SearchRules => ({
  relay: rules.sowing === 'relay',
  canCapture: rules.capture !== 'none',
  facingNeeded: { empty: 0, facing: 1, 'either-side': 1, 'only-theirs': 1, none: COUNTS }[rules.capture],
  capturesBelow: rules.capture === 'either-side' ? BOARD_BYTES : STORE,
  staying: rules.capture === 'only-theirs' ? 1 : 0,
  extraTurns: rules.extra !== 'none',
  eitherRow: rules.end === 'either-row',
  leftover: { owner: 1, emptier: -1, uncounted: 0 }[rules.leftovers],
});

/** Sows pit `from` (0 to 5) onto the next board. Returns twice the stones banked, plus 1 for an extra turn. */
export function sow(at: number, from: number, searchRules: SearchRules): number {
  const next = at + BOARD_BYTES;
  const to = next >> 2;
  let source = at;
  let last = from;
  do {
    const entry = last * COUNTS + pits[source + last];
    const word = source >> 2;
    words[to] = words[word] + additions[entry * 4];
    words[to + 1] = words[word + 1] + additions[entry * 4 + 1];
    words[to + 2] = words[word + 2] + additions[entry * 4 + 2];
    words[to + 3] = words[word + 3] + additions[entry * 4 + 3];
    last = landings[entry];
    source = next;
  } while (searchRules.relay && last !== STORE && pits[next + last] > 1);

  let banked = pits[next + STORE];
  const mayCapture = last < searchRules.capturesBelow && last !== STORE;
  if (mayCapture && pits[next + last] === 1 && pits[next + FACING - last] >= searchRules.facingNeeded) {
    banked += 1 - searchRules.staying + pits[next + FACING - last];
    pits[next + last] = searchRules.staying;
    pits[next + FACING - last] = 0;
  }
  const near = words[to + 1] & 0xffff;
  if (last === STORE && searchRules.extraTurns) {
    words[to + 1] = near;
    return banked * 2 + 1;
  }
  const far = words[to];
  words[to] = words[to + 2];
  words[to + 1] = words[to + 3];
  words[to + 2] = far;
  words[to + 3] = near;
  return banked * 2;
}

/** Whether one of the mover's pits reaches the store. */
export function canBank(at: number): boolean {
  for (let pit = 5; pit >= 0; pit--) if (pit + pits[at + pit] >= STORE) return true;
  return false;
}
