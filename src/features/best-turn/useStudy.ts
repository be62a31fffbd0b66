import { useState } from 'preact/hooks';
import { pushAddress, setAddress } from '../../browser/address';
import type { Address } from '../../browser/address';
import { withSeating } from '../../browser/address/seating';
import { useArrival } from '../../browser/address/useAddress';
import { linkedGame } from '../../components/game/linkedGame';
import { useActivity } from '../../components/ui/useActivity';
import { useWords } from '../../components/ui/useWords';
import {
  SIDES,
  formatLink,
  namesGame,
  newGame,
  parseLink,
  presets,
  readChoice,
  readQuery,
  replay,
} from '../../engine/core';
import { records } from '../../storage/registry';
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

const queryOf = ({ game, reader }: Study): string => `${formatLink(game)}&side=${reader}`;

const addressOf = (study: Study): Address => ({
  search: withSeating(queryOf(study)),
  memory: { isCopying: study.entered !== undefined },
});

/** A phone game can last for days. */
function save(study: Study): void {
  const query = replay(study.game).position.turn === 'end' ? '' : queryOf(study);
  records.study.update(() => ({ query, time: Date.now() }));
}

/** The game lives in the address. A bare one opens the last game, and one with no side is for whoever is to move. */
export function useStudy(): Studying {
  const t = useWords();
  const [arrival, setArrival] = useState<{ problem?: string }>();
  const { state, ask, open } = useActivity(
    reduceStudy,
    () => studyOf(newGame(presets.standard), 'a'),
    (next) => {
      setAddress(addressOf(next));
      save(next);
      setArrival({});
    },
  );
  function arrive({ search, memory }: Address): void {
    const query = namesGame(search) ? search : records.study.read().query;
    const { game = newGame(presets.standard), problem } = linkedGame(t, parseLink(query));
    const side = readChoice(readQuery(query), 'side', SIDES);
    const reader = ((side.ok && side.value) || replay(game).position.turn) === 'b' ? 'b' : 'a';
    open({ ...studyOf(game, reader), entered: memory.isCopying ? [] : undefined });
    setArrival({ problem });
  }
  useArrival(arrive);
  const switchTo = (next: Study): void => {
    setAddress(addressOf(state));
    pushAddress(addressOf(next));
    save(next);
    open(next);
    setArrival({});
  };
  return { study: state, isReady: arrival !== undefined, problem: arrival?.problem, ask, switchTo };
}
