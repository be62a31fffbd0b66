// Exact values for the opening of the standard game, which no search can reach in a second. `npm run openings` makes it.
import { PITS } from '../board';
import { marginOf, mirror } from '../position';
import type { Position } from '../position';
import { differingSwitches, presets } from '../rules';
import type { Rules } from '../rules';
import entries from './book.json' with { type: 'json' };
import type { MoveValue } from './root';

/** For each board, by pit: the mover's share of the stones in the pits, minus the other's. An empty pit has none. */
export type Book = Readonly<Record<string, readonly (number | null)[] | undefined>>;

/** The mover's pits, then the other's. The stores change no choice, so they are left out. */
export function bookKey(position: Position): string {
  const { board } = position.turn === 'b' ? mirror(position) : position;
  return `${board.slice(0, 6).join('.')}-${board.slice(7, 13).join('.')}`;
}

/** Whether these rules give every board the same value as the standard ones. */
export const playsAsStandard = (rules: Rules): boolean =>
  differingSwitches(rules, presets.standard).every((name) => name === 'stones' || name === 'pie');

/** Every legal move's value, if the book has this board under these rules. */
export function bookValues(position: Position, rules: Rules, book: Book = entries): MoveValue[] | undefined {
  const shares = playsAsStandard(rules) ? book[bookKey(position)] : undefined;
  if (!shares || position.turn === 'end') return undefined;
  const lead = marginOf(position.board, position.turn);
  return PITS.flatMap((pit) => {
    const share = shares[pit - 1];
    return share === null ? [] : { pit, margin: lead + share, exact: true };
  });
}
