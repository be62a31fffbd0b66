import { legalPits, newGame, replay } from '../../src/engine/core';
import type { Action, Game, GameState, Rules } from '../../src/engine/core';
import { pick, seededRandom } from '../../src/engine/solver/core';

export type Player = (game: Game, seed: number) => Action;

export const randomPlayer: Player = (game, seed) => {
  const { position } = replay(game);
  if (position.turn === 'end') throw new Error('The game is over');
  const pit = pick(legalPits(position, game.rules), seededRandom(seed, game.actions.length));
  return { kind: 'sow', side: position.turn, pit };
};

/** Plays a game with no pie rule to its end. */
export function playGame(rules: Rules, players: Record<'a' | 'b', Player>, seed: number): GameState {
  let game = newGame(rules);
  let state = replay(game);
  while (state.position.turn !== 'end') {
    game = { ...game, actions: [...game.actions, players[state.position.turn](game, seed)] };
    state = replay(game);
  }
  return state;
}
