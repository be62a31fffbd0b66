// Oware as a variant, and its links. Against the computer the reader is A. No page about Kalah imports this.

import {
  formatMoves,
  formatPosition,
  newGame,
  parseMoves,
  parsePosition,
  personAt,
  presets,
  readChoice,
  readParameter,
  readQuery,
  totalStones,
} from '../../engine/core';
import type { Game } from '../../engine/core';
import { legalPits as owarePits, owareRefusal, replay as replayOware } from '../../engine/oware/move';
import type { OwareMove } from '../../engine/oware/move';
import { OWARE_LEVELS } from '../../engine/oware/opponent';
import type { SavedGame } from '../../storage/records/gamePacking';
import { gameActivity, gameNamedIn, withGameId } from './activity';
import type { Chooser, GameActivity } from './activity';
import { gameSoFar } from './hand';
import { newMatch } from './match';
import type { Match, Notice } from './match';
import { branched, fromSaved, savedGames, writeMatch } from './saving';
import type { Variant } from './variant';

export const oware: Variant<OwareMove> = {
  name: 'oware',
  replay({ start, actions }) {
    const played = replayOware(
      start,
      actions.map((action) => ('pit' in action ? action.pit : 1)),
    );
    const wrong = actions.findIndex((action, at) => !('side' in action) || action.side !== played[at]?.summary.mover);
    const moves = wrong < 0 ? played : played.slice(0, wrong);
    return {
      position: moves.at(-1)?.position ?? start,
      steps: moves.map((move, at) => ({ action: actions[at], person: personAt(move.summary.mover, false), move })),
      swapped: false,
      canSwap: false,
      illegal: wrong < 0 ? undefined : { index: wrong, action: actions[wrong], reason: 'empty' },
    };
  },
  refusalAt: owareRefusal,
  isOver: ({ turn }) => turn === 'end',
};

export const OWARE_OPPONENTS = [...OWARE_LEVELS, 'friend'] as const;
export type OwareOpponent = (typeof OWARE_OPPONENTS)[number];
export type OwareMatch = Match<OwareOpponent>;

const FIRST = newGame(presets.standard);

export const newOwareMatch = (opponent: OwareOpponent, game = FIRST): OwareMatch => ({
  ...newMatch(game, opponent),
  variant: oware,
});

const reviveOware = (saved: SavedGame): OwareMatch | undefined => fromSaved(saved, OWARE_OPPONENTS, oware);

export const unfinishedOware = (): OwareMatch[] =>
  savedGames('oware').flatMap((saved) => (!saved.isFinished && saved.at > 0 && reviveOware(saved)) || []);

export function formatOware(match: OwareMatch): string {
  const { start, actions } = gameSoFar(match);
  const position = formatPosition(start) !== formatPosition(FIRST.start) && `position=${formatPosition(start)}`;
  const parts = [`opponent=${match.opponent}`, position, actions.length > 0 && `moves=${formatMoves(actions)}`];
  return parts.filter(Boolean).join('&');
}

/** As much of the game as can be read, and what stopped the rest. */
export function parseOware(search: string): OwareMatch {
  const query = readQuery(search);
  const named = readChoice(query, 'opponent', OWARE_OPPONENTS);
  const opened = (game: Game, notice?: Notice): OwareMatch => ({
    ...newOwareMatch((named.ok && named.value) || 'easy', game),
    notice: notice ?? (named.ok ? undefined : { code: 'badLink', error: named.error }),
  });
  const [board, list] = ['position', 'moves'].map((name) => readParameter(query, name));
  const start = board.ok ? parsePosition(board.value ?? formatPosition(FIRST.start)) : board;
  if (!start.ok) return opened(FIRST, { code: 'badLink', error: start.error });
  if (totalStones(start.value.board) !== totalStones(FIRST.start.board) || owarePits(start.value).length === 0)
    return opened(FIRST, { code: 'notOware' });

  const setup = { ...FIRST, start: start.value };
  const actions = list.ok ? parseMoves(list.value ?? '') : list;
  if (!actions.ok) return opened(setup, { code: 'badLink', error: actions.error });
  const { steps, illegal } = oware.replay({ ...setup, actions: actions.value });
  return opened({ ...setup, actions: actions.value.slice(0, steps.length) }, illegal && { code: 'illegal', illegal });
}

function open(search: string): OwareMatch {
  const named = gameNamedIn(search);
  const isBare = ['opponent', 'position', 'moves'].every((name) => !readQuery(search).has(name));
  return (named && reviveOware(named)) ?? (isBare ? unfinishedOware().at(0) : undefined) ?? parseOware(search);
}

export const owareActivity = (choose: Chooser<OwareOpponent>): GameActivity<OwareOpponent> =>
  gameActivity({
    initial: newOwareMatch('easy'),
    name: 'oware',
    isPersonal: true,
    revive: reviveOware,
    searchOf: (match) => withGameId(match, formatOware(match)),
    save: (match) => writeMatch(branched(match)),
    open,
    choose,
  });
