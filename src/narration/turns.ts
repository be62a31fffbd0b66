// A game told by person, on either side of a swap.
import { labelOf, sideOf } from '../engine/core';
import type { Person, Step } from '../engine/core';
import type { Words } from '../i18n';
import { narrate } from './moves';
import type { Player, Players } from './players';

/** How each person is spoken of, whichever side they have. */
export type People = Readonly<Record<Person, Player>>;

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
  if (people.first.isReader) return t.play.computerSwapped({ name: people.second.name });
  return t.play.friendSwapped({ name: people.second.name, other: people.first.name });
}

/** A few words, for a list of moves. */
export function tellStep(t: Words, { move }: Step): string {
  if (!move) return t.play.swapStep();
  const { from, landing, captured, extraTurn } = move.summary;
  const facts = { pit: labelOf(from), count: captured };
  if (landing === 'capture') return t.play.captureStep(facts);
  return extraTurn ? t.play.extraTurnStep(facts) : facts.pit;
}
