// The one activity behind every board on which a game is played.
import { readQuery } from '../../engine/core';
import type { Action, Game } from '../../engine/core';
import { packGame, packedGame } from '../../storage/records/gamePacking';
import type { SavedGame } from '../../storage/records/gamePacking';
import { packLine } from '../../storage/records/line';
import type { Activity } from '../controller';
import { newMatch, phaseOf, reduceMatch } from './match';
import type { Match, MatchRequest } from './match';
import { findSaved, fromSaved, isPlay, toSaved } from './saving';

/** The computer's move. It may take as long as it likes. */
export type Chooser<Opponent extends string = string> = (
  match: Match<Opponent>,
  signal: AbortSignal,
) => Promise<Action>;

/** What one page does its own way. */
export interface GameHost<Opponent extends string> {
  readonly initial: Match<Opponent>;
  /** Of its slot in the history entry. With none, the game lasts only as long as the page. */
  readonly name?: string;
  /** The match that a link names, where the history entry has none. */
  open?(search: string): Match<Opponent>;
  revive?(saved: SavedGame): Match<Opponent> | undefined;
  searchOf?(match: Match<Opponent>): string;
  readonly isPersonal?: boolean;
  /** Saves a match that the reader has played in. Without this, it is in no record. */
  save?(match: Match<Opponent>, before: Match<Opponent>): Match<Opponent>;
  readonly choose?: Chooser<Opponent>;
  /** The computer is to wait before it answers. */
  isPaused?(match: Match<Opponent>): boolean;
}

export type GameActivity<Opponent extends string> = Activity<Match<Opponent>, MatchRequest<Opponent>, SavedGame>;

export function gameActivity<Opponent extends string>(host: GameHost<Opponent>): GameActivity<Opponent> {
  const { initial, name, isPersonal, choose } = host;
  const revive =
    host.revive ?? ((saved: SavedGame) => fromSaved(saved, [initial.opponent], initial.variant, initial.game));

  /** The saved game, if it has moved on since this copy of it was made. */
  function laterState({
    id,
    revision,
    line,
  }: Pick<SavedGame, 'id' | 'revision' | 'line'>): Match<Opponent> | undefined {
    const saved = host.save && findSaved(id);
    // Two tabs that save in the same instant write the same revision, and one of them stands.
    const isLater = saved && (saved.revision === revision ? saved.line !== line : saved.revision > revision);
    return isLater ? revive(saved) : undefined;
  }

  return {
    initial,
    isPersonal,
    slot: name === undefined ? undefined : { name, schema: packedGame },
    open: ({ search, memory }) => (memory && (laterState(memory) ?? revive(memory))) ?? host.open?.(search) ?? initial,
    reduce: reduceMatch,
    save: (after, before, request) => (isPlay(after, before, request) && host.save?.(after, before)) || after,
    link(match, request) {
      if (name === undefined) return {};
      const memory = packGame(toSaved(match));
      if (request) return { memory, search: host.searchOf?.(match), isNewEntry: request.kind === 'switch' };
      // A link that was only opened is left as it is, so that a reload reads it, and explains it, again.
      return match.revision === undefined || (match.notice && match.notice.code !== 'delivered') ? {} : { memory };
    },
    refresh(match) {
      const later = laterState({ id: match.id, revision: match.revision ?? 0, line: packLine(match.game) });
      return later ? { ...later, played: later.at > match.at ? later.at - match.at : undefined } : match;
    },
    job(match) {
      if (!choose || phaseOf(match) !== 'thinking' || host.isPaused?.(match)) return undefined;
      return {
        key: `${match.id} ${match.opponent} ${packLine(match.game)}`,
        run: async (signal) => ({ kind: 'reply', action: await choose(match, signal) }),
      };
    },
  };
}

/** A board on which the reader moves for both sides. It is in no record. */
export const freePlay = (first: Game, host: Partial<GameHost<'friend'>> = { name: 'board' }): GameActivity<'friend'> =>
  gameActivity({ initial: newMatch(first, 'friend'), ...host });

/** Names a saved game in this tab's own address, so that opening that again finds the same game. */
export const withGameId = (match: Match, query: string): string =>
  match.revision === undefined ? query : `game=${match.id}&${query}`;

export const gameNamedIn = (search: string): SavedGame | undefined =>
  findSaved(readQuery(search).get('game')?.[0] ?? '');
