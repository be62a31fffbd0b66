import { useLayoutEffect } from 'preact/hooks';
import { pushAddress, readAddress, remember, setAddress } from '../../browser/address';
import { useArrival } from '../../browser/address/useAddress';
import { dropLinkedMirror } from '../../browser/address/useMirror';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { useNewLearner } from '../../browser/useSaved';
import { useActivity } from '../../components/ui/useActivity';
import { useWords } from '../../components/ui/useWords';
import { presets } from '../../engine/core';
import { watchSaved } from '../../storage/changes';
import type { SavedGame } from '../../storage/records/games';
import { packLine } from '../../storage/records/line';
import { newMatch } from './match';
import type { Match, MatchRequest } from './match';
import { isBegun, recordChange } from './recording';
import { gameWithFriend, resumeAt } from './resuming';
import type { Resumed } from './resuming';
import { addressOf, arriveAt, leaveFor, reduceVisit } from './visits';

export interface MatchInPlay extends Resumed {
  readonly ask: (request: MatchRequest) => void;
  /** Leaves this game for another: a new one, or the one that was `saved`. Back returns to this one. */
  readonly switchTo: (match: Match, saved?: SavedGame) => void;
}

const fresh = (): Resumed => ({ match: newMatch(presets.standard) });

function onChange(next: Resumed, before: Resumed): void {
  if (next.match.refused) return;
  recordChange(next, before);
  setAddress(addressOf(next));
}

/** The match on the board, in step with the address and the saved games. */
export function useMatch(): MatchInPlay {
  const t = useWords();
  const { state, ask, open, latest } = useActivity(reduceVisit, fresh, onChange);

  useArrival((address) => {
    const resumed = arriveAt(t, address);
    // The reader's own game lies as they left it, whatever link brought them to it.
    if (!resumed.isLinked && !resumed.problem && !address.memory.game && isBegun(resumed)) dropLinkedMirror();
    // A refused link is left as it is, so that a reload explains it again.
    if (!resumed.problem) remember(addressOf(resumed).memory);
    open(resumed);
  });

  useNewLearner(() => {
    setAddress({ search: '', memory: {} });
    open(resumeAt(t, readAddress()));
  });

  // A friend's link opens in a tab of its own, and this one keeps up.
  const keepUp = useEffectEvent(() => {
    const { friend, game, isSent } = latest().match;
    const saved = friend && gameWithFriend(friend);
    if (saved && (packLine(saved.game) !== packLine(game) || saved.isSent !== isSent)) open({ match: saved });
  });
  useLayoutEffect(() => watchSaved(keepUp), []);

  function switchTo(match: Match, saved?: SavedGame): void {
    const next = leaveFor(latest(), match, saved);
    pushAddress(addressOf(next));
    dropLinkedMirror();
    open(next);
  }

  return { ...state, ask, switchTo };
}
