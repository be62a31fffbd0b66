// Whether going first wins, as two beginners find it.
import { leaderOf, play, presets, startingPosition } from '../engine/core';
import type { Rules, Side } from '../engine/core';
import { chooseAction } from '../engine/solver/opponent';

export const GAMES = 1000;
const BEGINNER = 'rung-2';
/** As the class plays it, so that a game fits a station. */
const RULES: Rules = { ...presets.standard, stones: 3 };

function winnerOf(game: number): Side | 'tie' {
  let position = startingPosition(RULES.stones);
  for (let move = 0; position.turn !== 'end'; move++) {
    const action = chooseAction({ rules: RULES, start: position, actions: [] }, BEGINNER, { seed: game * 1000 + move });
    if (action.kind === 'sow') position = play(position, action.pit, RULES).position;
  }
  return leaderOf(position.board);
}

const winners: (Side | 'tie')[] = [];

/** Some of the seeded games, which are the same in every build. */
export function tallyOf(from: number, games: number): [first: number, second: number, ties: number] {
  const some = Array.from({ length: games }, (_, index) => (winners[from + index] ??= winnerOf(from + index)));
  const count = (winner: Side | 'tie'): number => some.filter((each) => each === winner).length;
  return [count('a'), count('b'), count('tie')];
}
