// The game on the board. The address always holds it, and it is saved once the reader has moved in it.
import { useState } from 'preact/hooks';
import { pushAddress, setAddress } from '../../browser/address';
import type { Address } from '../../browser/address';
import { useArrival } from '../../browser/address/useAddress';
import { useNewLearner } from '../../browser/useSaved';
import type { SavedOware } from '../../storage/records/oware';
import { records } from '../../storage/registry';
import { formatGame, namesOwareGame, newOwareGame, positionIn, readGame } from './game';
import type { OwareGame, Problem } from './game';

export interface InPlay {
  readonly game: OwareGame;
  /** Of the saved game that this is. */
  readonly id?: string;
  readonly problem?: Problem;
  /** Its last move has just been made, and is to be watched. */
  readonly isLive?: boolean;
}

export const savedGames = (): SavedOware[] =>
  [...records.oware.read().games].sort((one, other) => other.time - one.time);
export const resumed = ({ id, query }: SavedOware): InPlay => ({ id, game: readGame(query).game });

function arriveAt({ search, memory }: Address): InPlay {
  const saved =
    savedGames().find(({ id }) => id === memory.oware) ?? (namesOwareGame(search) ? undefined : savedGames().at(0));
  return saved ? resumed(saved) : readGame(search);
}

function save(id: string, game: OwareGame): void {
  const isOpen = game.moves.length > 0 && positionIn(game).turn !== 'end';
  const entry = isOpen ? [{ id, query: formatGame(game), time: Date.now() }] : [];
  records.oware.update(({ games }) => ({ games: [...games.filter((each) => each.id !== id), ...entry] }));
}

interface Table {
  readonly inPlay: InPlay;
  /** `isOwn` is false for the computer's move, which alone does not make a link's game the reader's. */
  readonly change: (game: OwareGame, isOwn: boolean) => void;
  /** Another game, from which Back returns. */
  readonly open: (next: InPlay) => void;
}

export function useOwareGame(): Table {
  const [inPlay, setInPlay] = useState<InPlay>({ game: newOwareGame('easy') });
  useArrival((address) => setInPlay(arriveAt(address)));
  useNewLearner(() => {
    setAddress({ search: '' });
    setInPlay(arriveAt({ search: '', memory: {} }));
  });

  const show = (next: InPlay, write: typeof setAddress): void => {
    setInPlay(next);
    write({ search: formatGame(next.game), memory: { oware: next.id } });
  };
  return {
    inPlay,
    change(game, isOwn) {
      // If another tab has played on in this game, both lines are kept.
      const hasForked = savedGames().some(({ id, query }) => id === inPlay.id && query !== formatGame(inPlay.game));
      const id = hasForked || (isOwn && !inPlay.id) ? Date.now().toString(36) : inPlay.id;
      if (id) save(id, game);
      show({ game, id, isLive: game.moves.length > inPlay.game.moves.length }, setAddress);
    },
    open: (next) => show(next, pushAddress),
  };
}
