import { useSaved } from '../../../browser/useLive';
import type { LadderLines } from '../../../i18n/lines';
import { tallyOf } from '../../../state/game/ladder';
import { otherPerson, resultOf } from '../../../state/game/match';
import { isRung } from '../../../state/game/play';
import { records } from '../../../storage/registry';
import type { CoachedGame } from '../useCoachedGame';
import { lastWordOn, reactionTo } from './reactions';
import type { Reaction } from './reactions';

/** An animal reacts to what the reader has seen, and so not to stones that are still moving. */
export function useReaction(
  { match, now, phase, playback, coach }: CoachedGame,
  lines: LadderLines,
): Reaction | undefined {
  const ladder = useSaved(records.ladder);
  const { opponent, seat, played = 1 } = match;
  if (!isRung(opponent)) return undefined;
  const { won, tied, lost } = tallyOf(ladder, opponent);
  const round = won + tied + lost;
  if (phase === 'over') return lastWordOn(resultOf(match), lines[opponent], round);

  const isSeen = playback.isAtEnd && now.position.turn !== 'end';
  const reaction = reactionTo(
    isSeen ? now.steps : now.steps.slice(0, -played),
    otherPerson(seat),
    lines[opponent],
    round,
  );
  if (reaction.mood !== 'calm') return reaction;
  if (coach.warning) return { ...reaction, mood: 'sly' };
  return phase === 'thinking' ? { ...reaction, mood: 'thinking' } : reaction;
}
