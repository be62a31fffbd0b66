import { isOpponent } from '../../content/trail';
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { namedPlayer, readerAgainst, unnamedPlayer } from '../../narration/players';
import type { Player } from '../../narration/players';
import type { People } from '../../narration/turns';
import type { Match } from '../../state/game/match';

export const NAME_LIMIT = 20;

/** `place` is 0 for the bottom row and 1 for the top. */
function friendAt(t: Words, names: readonly string[], place: number): Player {
  const name = nameInSentence(names.at(place)?.slice(0, NAME_LIMIT) ?? '');
  return name ? namedPlayer(t, name) : unnamedPlayer(t, place + 1);
}

export function peopleOf(t: Words, { opponent, seat, names }: Pick<Match, 'opponent' | 'seat' | 'names'>): People {
  const friend = { isReader: false, name: t.far.name(), pit: t.far.pit(), store: t.far.store() };
  const someone = opponent === 'far' ? friend : readerAgainst(t, 'a').b;
  const rival = isOpponent(opponent) ? namedPlayer(t, t.play[opponent]()) : someone;
  const [near, far] =
    opponent === 'friend' ? [0, 1].map((place) => friendAt(t, names, place)) : [readerAgainst(t, 'a').a, rival];
  return seat === 'first' ? { first: near, second: far } : { first: far, second: near };
}
