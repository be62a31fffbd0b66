import { formatPosition, legalPits, marginOf, play } from '../../../src/engine/core';

/** Every move's value by plain minimax over the engine's `play`, with no pruning. */
export function minimax(start, rules) {
  const known = new Map();
  const valueMoves = (position) =>
    legalPits(position, rules).map((pit) => ({
      pit,
      margin: marginFor(position.turn, play(position, pit, rules).position),
      exact: true,
    }));

  function marginFor(side, position) {
    if (position.turn === 'end') return marginOf(position.board, side);
    const key = formatPosition(position);
    if (!known.has(key)) known.set(key, Math.max(...valueMoves(position).map(({ margin }) => margin)));
    return position.turn === side ? known.get(key) : 0 - known.get(key);
  }

  return valueMoves(start);
}
