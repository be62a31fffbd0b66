// A game with a friend far away. Each link holds the whole game, and is held against the one that is saved here.
import { formatLink, formatMoves, parseLink, readChoice, readParameter, readQuery, replay } from '../../engine/core';
import type { Game, Person } from '../../engine/core';
import { tidy } from '../../engine/notation/text';
import { personToMove } from '../../gameplay';
import { turnsOf } from '../../narration/turns';
import { linkOfLine, packLine } from '../../storage/records/line';
import { SEATS } from './match';
import type { Match } from './match';
import { otherPerson } from './people';

export const newFriendId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 36).toString(36)).join('');

/** The moves come last, so that a link that is cut short still names its game. */
export const linkForFriend = ({ friend, seat, game }: Match): string =>
  `friend=${friend}&seat=${otherPerson(seat)}&${linkOfLine(packLine(game))}`;

/** The reader's turn is complete, or the friend is to open the game. */
export function isForFriend({ game, seat }: Match): boolean {
  const now = replay(game);
  const mover = personToMove(now, game.rules);
  return mover ? mover !== seat : now.steps.at(-1)?.person === seat;
}

export function friendIn(search: string): string | undefined {
  const id = readParameter(readQuery(search), 'friend');
  return (id.ok && /^[\da-z]{1,20}/.exec(tidy(id.value ?? ''))?.[0]) || undefined;
}

/** What a link brought. `elsewhere` also has moves that the reader made on another device. */
export type News = 'invited' | 'moved' | 'elsewhere';
/** Why a link changed nothing. */
export type Refusal = 'damaged' | 'own' | 'repeated' | 'older' | 'rewritten';

export type Delivery = { readonly match: Match; readonly news: News } | { readonly refusal: Refusal };

function refusalOf(sent: Game, seat: Person, saved: Match): Refusal | undefined {
  const isStartOf = (start: Game, whole: Game): boolean =>
    formatLink({ ...start, actions: [] }) === formatLink({ ...whole, actions: [] }) &&
    formatMoves(start.actions) === formatMoves(whole.actions.slice(0, start.actions.length));
  if (seat !== saved.seat) return 'own';
  if (!isStartOf(sent, saved.game)) return isStartOf(saved.game, sent) ? undefined : 'rewritten';
  const later = replay(saved.game).steps.slice(sent.actions.length);
  return later.every(({ person }) => person === seat) ? 'repeated' : 'older';
}

export function receive(search: string, friend: string, saved?: Match): Delivery {
  const linked = parseLink(search);
  const given = readChoice(readQuery(search), 'seat', SEATS);
  const seat = given.ok ? given.value : undefined;
  if (!linked.ok || !seat) return { refusal: 'damaged' };
  const game = linked.value;
  const match: Match = { game, at: game.actions.length, opponent: 'far', friend, seat, names: [] };
  const { steps, illegal } = replay(game);
  if (illegal || isForFriend(match)) return { refusal: 'damaged' };
  const refusal = saved && refusalOf(game, seat, saved);
  if (refusal) return { refusal };

  const hasOwnMoves = steps.slice(saved?.game.actions.length ?? 0).some(({ person }) => person === seat);
  const usual = saved ? 'moved' : 'invited';
  return { match: { ...match, played: turnsOf(steps).at(-1)?.length }, news: hasOwnMoves ? 'elsewhere' : usual };
}
