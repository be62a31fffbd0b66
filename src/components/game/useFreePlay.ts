import { remember } from '../../browser/address';
import { useArrival } from '../../browser/address/useAddress';
import { useNewLearner } from '../../browser/useSaved';
import { legalPart } from '../../engine/core';
import type { Game, Person } from '../../engine/core';
import { gameSoFar, inHand, isStopped, reduceGame } from '../../gameplay';
import type { GameInHand, GameRequest } from '../../gameplay';
import { useActivity } from '../ui/useActivity';
import type { Activity } from '../ui/useActivity';

/** A game that is saved nowhere, but lasts through Back, a reload and a change of language. */
export function useFreePlay(
  first: Game,
  onChange?: (game: Game) => void,
  computer?: Person,
): Activity<GameInHand, GameRequest> {
  const activity = useActivity<GameInHand, GameRequest>(
    (hand, request) => reduceGame(hand, request, computer),
    () => inHand(first),
    (hand) => {
      remember({ actions: gameSoFar(hand).actions, hasStopped: isStopped(hand) });
      onChange?.(gameSoFar(hand));
    },
  );
  useArrival(({ memory: { actions, hasStopped } }) => {
    if (Array.isArray(actions))
      activity.open({ ...inHand(legalPart({ ...first, actions })), hasStopped: hasStopped === true });
  });
  useNewLearner(() => activity.open(inHand(first)));
  return activity;
}
