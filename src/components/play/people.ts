import { sideOf } from '../../engine';
import type { Person, Step } from '../../engine';
import type { Words } from '../../i18n';
import { narrate } from '../telling/narrate';
import { namedPlayer, readerAgainst, unnamedPlayer } from '../telling/players';
import type { Player, Players } from '../telling/players';
import type { Match } from './match';

export const NAME_LIMIT = 20;

/** How each person is spoken of, whichever side they have. */
export type People = Readonly<Record<Person, Player>>;

export const otherPerson = (person: Person): Person => (person === 'first' ? 'second' : 'first');

/** `place` is 0 for the bottom row and 1 for the top. */
function friendAt(t: Words, names: readonly string[], place: number): Player {
  const name = names.at(place)?.slice(0, NAME_LIMIT).trim();
  return name ? namedPlayer(t, name) : unnamedPlayer(t, place + 1);
}

export function peopleOf(t: Words, { opponent, seat }: Match, names: readonly string[]): People {
  const computer: Player = {
    isReader: false,
    name: t.play.computer(),
    pit: t.play.computerPit(),
    store: t.play.computerStore(),
    turn: t.board.opponentTurn(),
  };
  const [near, far] =
    opponent === 'friend' ? [0, 1].map((place) => friendAt(t, names, place)) : [readerAgainst(t, 'a').a, computer];
  return seat === 'first' ? { first: near, second: far } : { first: far, second: near };
}

export function playersOf({ first, second }: People, swapped: boolean): Players {
  return sideOf('first', swapped) === 'a' ? { a: first, b: second } : { a: second, b: first };
}

/** Steps grouped by turn: one person's move with its extra turns, or a swap. */
export function turnsOf(steps: readonly Step[]): Step[][] {
  const turns: Step[][] = [];
  for (const step of steps) {
    const turn = turns.at(-1);
    if (turn?.[0].person === step.person) turn.push(step);
    else turns.push([step]);
  }
  return turns;
}

export function tellTurn(t: Words, turn: readonly Step[], people: People): string {
  const [{ move, person }] = turn;
  if (move) {
    const moves = turn.flatMap((step) => step.move ?? []);
    return narrate(t, moves, playersOf(people, move.summary.mover !== sideOf(person, false)));
  }
  if (people.second.isReader) return t.play.youSwapped();
  if (people.first.isReader) return t.play.computerSwapped();
  return t.play.friendSwapped({ name: people.second.name, other: people.first.name });
}
