// A game with a friend far away. Each link holds the whole game, and is held against the one that is saved here.
import { parseLink, readChoice, readParameter, readQuery, replay } from '../../engine/core';
import type { Game, Person } from '../../engine/core';
import { tidy } from '../../engine/notation/text';
import { turnsOf } from '../../narration/turns';
import { farGameId } from '../../storage/records/gamePacking';
import { linkOfLine, packLine } from '../../storage/records/line';
import { personToMove, replayOf } from './hand';
import { SEATS, newMatch, otherPerson } from './match';
import type { Match } from './match';

/** The moves come last, so that a link that is cut short still names its game. */
export const linkForFriend = ({ id, seat, game }: Match): string =>
  `friend=${id.slice(farGameId('').length)}&seat=${otherPerson(seat)}&${linkOfLine(packLine(game))}`;

/** The reader's turn is complete, or the friend is to open the game. */
export function isForFriend(match: Match): boolean {
  const now = replayOf(match, Infinity);
  const mover = personToMove(match, now);
  return mover ? mover !== match.seat : now.steps.at(-1)?.person === match.seat;
}

export function friendIn(search: string): string | undefined {
  const id = readParameter(readQuery(search), 'friend');
  return (id.ok && /^[\da-z]{1,20}/.exec(tidy(id.value ?? ''))?.[0]) || undefined;
}

/** What a link brought. `elsewhere` also has moves that the reader made on another device. */
export type News = 'invited' | 'moved' | 'elsewhere';

/** Why a link changed nothing. `otherSeat` is for the player that the reader is not, with moves that are new here. */
export type FarRefusal = 'damaged' | 'own' | 'otherSeat' | 'repeated' | 'older' | 'rewritten';

export type Delivery =
  | { readonly match: Match<'far'>; readonly news: News }
  | { readonly refusal: FarRefusal; readonly asOther?: Pick<Match, 'game' | 'seat'> };

const isStartOf = (start: Game, whole: Game): boolean => packLine(whole).startsWith(packLine(start));

function refusalOf(sent: Game, seat: Person, saved: Match): Delivery | undefined {
  const isKnown = isStartOf(sent, saved.game);
  if (seat !== saved.seat)
    return { refusal: isKnown ? 'own' : 'otherSeat', asOther: { seat, game: isKnown ? saved.game : sent } };
  if (!isKnown) return isStartOf(saved.game, sent) ? undefined : { refusal: 'rewritten' };
  const later = replay(saved.game).steps.slice(sent.actions.length);
  return { refusal: later.every(({ person }) => person === seat) ? 'repeated' : 'older' };
}

export function receive(search: string, friend: string, saved?: Match): Delivery {
  const [linked, query] = [parseLink(search), readQuery(search)];
  const given = readChoice(query, 'seat', SEATS);
  const seat = given.ok ? given.value : undefined;
  if (!linked.ok || !seat || !query.has('moves')) return { refusal: 'damaged' };
  const game = linked.value;
  const match = { ...newMatch(game, 'far', seat), id: farGameId(friend) };
  const { steps, illegal } = replay(game);
  if (illegal || isForFriend(match)) return { refusal: 'damaged' };
  const refusal = saved && refusalOf(game, seat, saved);
  if (refusal) return refusal;
  const hasOwnMoves = saved && steps.slice(saved.game.actions.length).some(({ person }) => person === seat);
  const usual = saved ? 'moved' : 'invited';
  return { match: { ...match, played: turnsOf(steps).at(-1)?.length }, news: hasOwnMoves ? 'elsewhere' : usual };
}

export const newsIn = ({ notice }: Match): News | undefined => (notice?.code === 'delivered' ? notice.news : undefined);
