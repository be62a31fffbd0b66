// Between a match on the board and the record of games.
import { isStartingBoard, parseLink } from '../../engine/core';
import type { Game } from '../../engine/core';
import { newShortId } from '../../storage/ids';
import type { SavedGame } from '../../storage/records/gamePacking';
import { linkOfLine, packLine } from '../../storage/records/line';
import { records } from '../../storage/registry';
import { isFinished } from './match';
import type { Match, MatchRequest } from './match';
import { kalah } from './variant';
import type { Variant } from './variant';

/** Of one variant, the latest first. */
export const savedGames = (variant: Variant['name']): SavedGame[] =>
  records.games.read().games.filter((game) => game.variant === variant);

export const findSaved = (id: string): SavedGame | undefined =>
  records.games.read().games.find((game) => game.id === id);

export function removeGames(ids: readonly string[]): void {
  if (ids.some(findSaved))
    records.games.update((data) => ({ ...data, games: data.games.filter(({ id }) => !ids.includes(id)) }));
}

export function toSaved(match: Match): SavedGame {
  const { id, revision = 0, variant = kalah, game, opponent, seat, names } = match;
  const { isLinked, hasStayed, hasStopped, isPractice, isSent } = match;
  const flags = { isLinked, hasStayed, hasStopped, isPractice, isSent, isFinished: isFinished(match) };
  return { id, revision, variant: variant.name, line: packLine(game), at: match.at, opponent, seat, names, ...flags };
}

/** Nothing, if its opponent is not one of these. With `setup`, only its moves are read. */
export function fromSaved<Opponent extends string>(
  saved: SavedGame,
  opponents: readonly Opponent[],
  variant: Variant = kalah,
  setup?: Game,
): Match<Opponent> | undefined {
  const parsed = parseLink(linkOfLine(saved.line));
  const opponent = opponents.find((each) => each === saved.opponent);
  if (!parsed.ok || !opponent || saved.variant !== variant.name) return undefined;
  const whole = { ...(setup ?? parsed.value), actions: parsed.value.actions };
  const game = { ...whole, actions: whole.actions.slice(0, variant.replay(whole).steps.length) };
  const { id, revision, seat, names, isLinked, hasStayed, hasStopped, isSent } = saved;
  const isPractice = saved.isPractice || (!saved.isFinished && !isStartingBoard(game.start));
  const flags = { isLinked, hasStayed, hasStopped, isPractice, isSent };
  const at = Math.min(saved.at, game.actions.length);
  return { id, revision: revision || undefined, variant, game, at, opponent, seat, names, ...flags };
}

/** Writes a match under its id, as the latest game. */
export function writeMatch<Each extends Match>(match: Each): Each {
  const revision = Math.max(records.games.read().games.at(0)?.revision ?? 0, match.revision ?? 0, 0) + 1;
  const game = { ...toSaved({ ...match, revision }), time: Date.now() };
  // A game that is over, or is played by links, always opens on its last move.
  const at = game.isFinished || game.opponent === 'far' ? match.game.actions.length : game.at;
  records.games.update((data) => ({
    ...data,
    games: [{ ...game, at }, ...data.games.filter(({ id }) => id !== game.id)],
  }));
  return { ...match, revision };
}

/** Whether a request changed the game, and did more than look at it. */
export function isPlay(after: Match, before: Match, { kind }: MatchRequest): boolean {
  if (kind === 'switch' || after.refused) return false;
  // The computer's move alone does not make a game the reader's.
  if (before.revision === undefined && ['reply', 'players', 'playOn'].includes(kind)) return false;
  const isStep = (kind === 'undo' || kind === 'redo') && after.game === before.game;
  if (isStep) return before.revision !== undefined && !findSaved(before.id)?.isFinished;
  const parts = ['game', 'hasStayed', 'hasStopped', 'isSent', 'opponent', 'names', 'seat'] as const;
  return kind !== 'jump' && parts.some((part) => after[part] !== before[part]);
}

/** A finished game stays as it ended. Play that leaves its line goes on as a practice game of its own. */
export function branched<Each extends Match>(match: Each): Each {
  const saved = findSaved(match.id);
  if (match.opponent === 'far' || match.revision === undefined) return match;
  // It has been removed, perhaps after it was counted.
  if (!saved) return { ...match, isPractice: true };
  const isSameEnd = saved.line === packLine(match.game) && isFinished(match);
  return saved.isFinished && !isSameEnd ? { ...match, id: newShortId(), isPractice: true } : match;
}
