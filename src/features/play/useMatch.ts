import { pushAddress, readAddress, remember, setAddress } from '../../browser/address';
import { useArrival } from '../../browser/address/useAddress';
import { dropLinkedMirror } from '../../browser/address/useMirror';
import { useNewLearner } from '../../browser/useSaved';
import { useActivity } from '../../components/ui/useActivity';
import { useWords } from '../../components/ui/useWords';
import { presets } from '../../engine/core';
import type { SavedGame } from '../../storage/records/games';
import { newMatch, reduceMatch } from './match';
import type { Match, MatchRequest } from './match';
import { isBegun, recordLeaving, recordMatch, recordResult, recordReturn } from './recording';
import { memoryOf, resumeAt, savedAs } from './resuming';
import type { Resumed } from './resuming';

export interface MatchInPlay extends Resumed {
  readonly ask: (request: MatchRequest) => void;
  /** Leaves this game for another: a new one, or the one that was `saved`. Back returns to this one. */
  readonly switchTo: (match: Match, saved?: SavedGame) => void;
}

const fresh = (): Resumed => ({ match: newMatch(presets.standard) });

function reduce(resumed: Resumed, request: MatchRequest): Resumed {
  const match = reduceMatch(resumed.match, request);
  return match === resumed.match ? resumed : { match, isLinked: resumed.isLinked };
}

function onChange(next: Resumed, before: Resumed): void {
  recordResult(next.match, before.match);
  if (!next.match.refused) recordMatch(next, isBegun(before) ? savedAs(before) : undefined, setAddress);
}

/** The match on the board, in step with the address and the saved games. */
export function useMatch(): MatchInPlay {
  const t = useWords();
  const { state, ask, open, latest } = useActivity(reduce, fresh, onChange);

  useArrival((address) => {
    const resumed = resumeAt(t, address);
    const saved = savedAs(resumed);
    // The reader's own game lies as they left it, whatever link brought them to it.
    if (!resumed.isLinked && !resumed.problem && !address.memory.game && isBegun(resumed)) dropLinkedMirror();
    // A refused link is left as it is, so that a reload explains it again.
    if (!resumed.problem) remember(memoryOf(saved));
    recordReturn(saved);
    open(resumed);
  });

  useNewLearner(() => {
    setAddress({ search: '', memory: {} });
    open(resumeAt(t, readAddress()));
  });

  function switchTo(match: Match, saved?: SavedGame): void {
    recordLeaving(latest());
    recordMatch({ match }, saved, pushAddress);
    dropLinkedMirror();
    open({ match });
  }

  return { ...state, ask, switchTo };
}
