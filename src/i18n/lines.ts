// What the opponents say. Only the page of games needs it, so it is no part of the catalog that every page carries.
import type { Rung } from '../engine/ladder';

/** From the opponent's side: `won` is its own win. */
export type Occasion = 'start' | 'ownCapture' | 'yourCapture' | 'ownChain' | 'yourChain' | 'won' | 'lost' | 'tied';

/** In a capture's line, `{count}` is the stones that went to the store: two or more. */
export type Lines = Readonly<Record<Occasion, readonly string[]>>;
export type LadderLines = Readonly<Record<Rung, Lines>>;
