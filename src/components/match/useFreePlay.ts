import { keep } from '../../browser/address';
import { useArrival } from '../../browser/useAddress';
import { useNewLearner } from '../../browser/useSaved';
import { formatLink, legalPart, parseLink } from '../../engine';
import type { Game, Person } from '../../engine';
import { gameSoFar, inHand, reduceGame } from '../../gameplay';
import type { GameInHand, GameRequest } from '../../gameplay';
import { useActivity } from '../ui/useActivity';
import type { Activity } from '../ui/useActivity';

/** A game that is saved nowhere, but lasts through Back, a reload and a change of language. `onChange` must keep `link`. */
export function useFreePlay(
  first: Game,
  onChange = (link: string): void => keep({ link }),
  computer?: Person,
): Activity<GameInHand, GameRequest> {
  const activity = useActivity<GameInHand, GameRequest>(
    (hand, request) => reduceGame(hand, request, computer),
    () => inHand(first),
    (hand) => onChange(formatLink(gameSoFar(hand))),
  );
  useArrival(({ kept: { link } }) => {
    const kept = typeof link === 'string' ? parseLink(link) : undefined;
    if (kept?.ok) activity.open(inHand(legalPart(kept.value)));
  });
  useNewLearner(() => activity.open(inHand(first)));
  return activity;
}
