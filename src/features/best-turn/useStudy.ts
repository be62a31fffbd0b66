import { useState } from 'preact/hooks';
import { pushAddress, setAddress } from '../../browser/address';
import type { Address } from '../../browser/address';
import { withSeating } from '../../browser/address/seating';
import { useArrival } from '../../browser/address/useAddress';
import { linkedGame } from '../../components/game/linkedGame';
import { useActivity } from '../../components/ui/useActivity';
import { useWords } from '../../components/ui/useWords';
import { formatLink, newGame, parseLink, presets, replay } from '../../engine/core';
import { reduceStudy, studyOf } from './study';
import type { Study, StudyRequest } from './study';

export interface Studying {
  readonly study: Study;
  /** The address has been read. */
  readonly isReady: boolean;
  /** What was wrong with the link. */
  readonly problem?: string;
  readonly ask: (request: StudyRequest) => void;
  /** Back returns to the board that this replaces. */
  readonly switchTo: (study: Study) => void;
}

const addressOf = ({ game, reader, entered }: Study): Address => ({
  search: withSeating(formatLink(game)),
  memory: { reader, isCopying: entered !== undefined },
});

/** The game lives in the address. Someone who follows a link wants the best turn of whoever is to move. */
export function useStudy(): Studying {
  const t = useWords();
  const [arrival, setArrival] = useState<{ problem?: string }>();
  const { state, ask, open } = useActivity(
    reduceStudy,
    () => studyOf(newGame(presets.standard), 'a'),
    (next) => {
      setAddress(addressOf(next));
      setArrival({});
    },
  );
  useArrival(({ search, memory }) => {
    const { game = newGame(presets.standard), problem } = linkedGame(t, parseLink(search));
    const reader = (memory.reader ?? replay(game).position.turn) === 'b' ? 'b' : 'a';
    open({ ...studyOf(game, reader), entered: memory.isCopying ? [] : undefined });
    setArrival({ problem });
  });
  const switchTo = (next: Study): void => {
    setAddress(addressOf(state));
    pushAddress(addressOf(next));
    open(next);
    setArrival({});
  };
  return { study: state, isReady: arrival !== undefined, problem: arrival?.problem, ask, switchTo };
}
