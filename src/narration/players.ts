import { isStore, labelOf, ownerOf } from '../engine/core';
import type { Cell, Side } from '../engine/core';
import type { Words } from '../i18n';

/** How one side is spoken of. */
export interface Player {
  readonly isReader: boolean;
  readonly name: string;
  readonly pit: string;
  readonly store: string;
}

export type Players = Readonly<Record<Side, Player>>;

export function namedPlayer({ board }: Words, name: string): Player {
  return {
    isReader: false,
    name,
    pit: board.namedPit({ name }),
    store: board.namedStore({ name }),
  };
}

/** "You" against "your opponent". */
export function readerAgainst({ board }: Words, reader: Side): Players {
  const you = {
    isReader: true,
    name: board.you(),
    pit: board.yourPit(),
    store: board.yourStore(),
  };
  const them = {
    isReader: false,
    name: board.opponent(),
    pit: board.opponentPit(),
    store: board.opponentStore(),
  };
  return reader === 'a' ? { a: you, b: them } : { a: them, b: you };
}

/** Someone with no name, such as "Player A" or "Player 1". */
export function unnamedPlayer(t: Words, side: string | number): Player {
  return {
    ...namedPlayer(t, t.board.side({ side })),
    pit: t.board.sidePit({ side }),
    store: t.board.sideStore({ side }),
  };
}

export const playersBySide = (t: Words): Players => ({ a: unnamedPlayer(t, 'A'), b: unnamedPlayer(t, 'B') });

export function placeOf(players: Players, cell: Cell): string {
  return isStore(cell) ? players[ownerOf(cell)].store : labelOf(cell);
}
