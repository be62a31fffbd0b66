// A game of Oware, and its link. Against the computer the reader is A.
import {
  formatMoves,
  formatPosition,
  parseMoves,
  parsePosition,
  readChoice,
  readParameter,
  readQuery,
  startingPosition,
  totalStones,
  pitOf,
} from '../../engine/core';
import type { Action, NotationError, Pit, Position } from '../../engine/core';
import { legalPits, replay } from '../../engine/oware/move';
import type { OwareMove } from '../../engine/oware/move';
import { OWARE_LEVELS } from '../../engine/oware/opponent';

export const OPPONENTS = [...OWARE_LEVELS, 'friend'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The animal that plays each level. */
export const ANIMALS = { easy: 'rung-1', medium: 'rung-3', hard: 'rung-7' } as const;

export interface OwareGame {
  readonly opponent: Opponent;
  readonly start: Position;
  readonly moves: readonly OwareMove[];
}

const START = startingPosition(4);

export const newOwareGame = (opponent: Opponent): OwareGame => ({ opponent, start: START, moves: [] });
export const positionIn = ({ start, moves }: OwareGame): Position => moves.at(-1)?.position ?? start;
export const pitsIn = ({ moves }: OwareGame): Pit[] => moves.map(({ summary }) => pitOf(summary.from));
export const withPit = (game: OwareGame, pit: Pit): OwareGame => ({
  ...game,
  moves: replay(game.start, [...pitsIn(game), pit]),
});

/** Where Undo goes back to: the last move of a person. It is -1 if there is none. */
export const lastOwnMove = ({ opponent, moves }: OwareGame): number =>
  moves.findLastIndex(({ summary }) => opponent === 'friend' || summary.mover === 'a');

export function formatGame({ opponent, start, moves }: OwareGame): string {
  const actions = moves.map(({ summary }) => ({ kind: 'sow', side: summary.mover, pit: pitOf(summary.from) }) as const);
  const position = formatPosition(start) !== formatPosition(START) && `position=${formatPosition(start)}`;
  return [`opponent=${opponent}`, position, moves.length > 0 && `moves=${formatMoves(actions)}`]
    .filter(Boolean)
    .join('&');
}

export const namesOwareGame = (search: string): boolean =>
  ['opponent', 'position', 'moves'].some((name) => readQuery(search).has(name));

export type Problem =
  NotationError | { readonly code: 'notOware' } | { readonly code: 'illegal'; readonly number: number };

/** As much of the game as can be read, and what stopped the rest. */
export function readGame(search: string): { game: OwareGame; problem?: Problem } {
  const query = readQuery(search);
  const opponent = readChoice(query, 'opponent', OPPONENTS);
  const fresh = newOwareGame((opponent.ok && opponent.value) || 'easy');
  const [board, list] = ['position', 'moves'].map((name) => readParameter(query, name));
  const start = board.ok ? parsePosition(board.value ?? formatPosition(START)) : board;
  const actions = list.ok ? parseMoves(list.value ?? '') : list;
  if (!start.ok) return { game: fresh, problem: start.error };
  if (totalStones(start.value.board) !== totalStones(START.board) || legalPits(start.value).length === 0)
    return { game: fresh, problem: { code: 'notOware' } };
  const game = { ...fresh, start: start.value };
  return actions.ok
    ? withActions(game, actions.value, opponent.ok ? undefined : opponent.error)
    : { game, problem: actions.error };
}

function withActions(
  game: OwareGame,
  actions: readonly Action[],
  problem?: Problem,
): { game: OwareGame; problem?: Problem } {
  const played = replay(
    game.start,
    actions.map((action) => ('pit' in action ? action.pit : 1)),
  );
  const wrong = actions.findIndex((action, at) => !('side' in action) || action.side !== played[at]?.summary.mover);
  if (wrong < 0) return { game: { ...game, moves: played }, problem };
  return { game: { ...game, moves: played.slice(0, wrong) }, problem: { code: 'illegal', number: wrong + 1 } };
}
