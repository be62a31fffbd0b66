// Whatever someone pastes: a link, a board, moves, or a board and then moves.
import {
  SIDES,
  formatPosition,
  isStartingBoard,
  limits,
  newGame,
  parseLink,
  replay,
  totalStones,
} from '../../../engine/core';
import type { Game, NotationError, Position } from '../../../engine/core';
import { excerpt } from '../../../engine/notation/text';
import { saysStopped } from '../../../state/game/stopping';
import { boardsIn } from './boards';
import { numberRuns } from './layouts';
import { headingsIn, movesIn, playedFrom } from './moves';
import type { MoveList } from './moves';
import { drawingIn, linkIn, notationIn } from './own';
import type { Found } from './own';
import type { Pasted, Reading, Setting } from './reading';
import { isNumber, plainText, tokensOf, unusedIn } from './tokens';
import type { Token } from './tokens';
import { turnIn } from './turn';

export type { Pasted, Reading, Setting };

const MOST_READINGS = 10;

interface Draft extends Omit<Reading, 'unused'> {
  readonly used: readonly Token[];
}

type Drafts = readonly Draft[] | NotationError;

const isLegal = (game: Game): boolean => !replay(game).illegal;

/** From the first of `starts` that allows the moves. A list with sides can be nothing else, so it stands even if none does. */
function played({ moves, hasSides }: MoveList, starts: readonly Game[]): Game[] {
  const games = starts.map((start) => playedFrom(start, moves));
  return [...games.filter(isLegal), ...(hasSides ? games : [])].slice(0, 1);
}

/** Where the text does not say who moves, the moves that follow may. */
const startsOf = ({ game }: Setting, { board, turn }: Pick<Position, 'board'> & Partial<Position>): Game[] =>
  (turn ? [turn] : SIDES).map((each) => newGame(game.rules, { board, turn: each }));

/** Moves after the site's own text are played only where they can be nothing else: not a score, a date or a question. */
function withOwnMoves(starts: readonly Game[], tail: readonly Token[], text: string, line?: number): Draft[] {
  const isScore = (token: Token): boolean => !!token.side || (isNumber(token) && /[-/:]/.test(token.gap));
  const isAsked = ([only, ...more]: readonly Token[]): boolean =>
    more.length === 0 && text[only.at + only.text.length] === '?';
  const isBare = (used: readonly Token[]): boolean =>
    used.every((token) => /^[1-6]$/.test(token.text)) &&
    (used.length > 1 || used[0].line === line) &&
    !tail.some((token) => token.line === used[0].line && !used.includes(token));
  const hasHeading = headingsIn(tail).length > 0;
  const lists = movesIn(tail).filter(
    ({ isPlain, used }, place) =>
      hasHeading || ((isPlain || (place === 0 && isBare(used))) && !used.some(isScore) && !isAsked(used)),
  );
  const drafts = lists.flatMap((list) => {
    const onward = starts.map((start) => newGame(start.rules, replay(start).position));
    return played(list, onward).map(({ start, actions }) => {
      const game = starts[0].actions.length > 0 ? starts[0] : { ...starts[0], start };
      return { game: { ...game, actions: [...game.actions, ...actions] }, used: list.used };
    });
  });
  return drafts.length > 0 ? drafts : [{ game: starts[0], used: [] }];
}

/** A link that names only rules gives way to a board beside it. */
function gameLinkIn(text: string, all: readonly Token[]): Found<string> | undefined {
  const link = linkIn(text);
  const hasBoard = all.filter(isNumber).length >= 12;
  return link && (!hasBoard || /\b(position|moves)=/i.test(link.value)) ? link : undefined;
}

const isWithin = ({ at }: Token, part?: Found<unknown>): boolean => !!part && at >= part.from && at < part.to;

function readOwn(text: string, all: readonly Token[], setting: Setting): Drafts | undefined {
  const link = gameLinkIn(text, all);
  const board = drawingIn(text) ?? (link ? undefined : notationIn(text));
  const parsed = link ? parseLink(link.value) : board?.value;
  if (!parsed?.ok) return parsed?.error;

  const own = all.filter((token) => isWithin(token, link) || isWithin(token, board));
  const around = all.filter((token) => !token.isNoise && !own.includes(token));
  const { turn, said } = turnIn(board ? around : []);
  const starts = 'rules' in parsed.value ? [parsed.value] : startsOf(setting, { turn, ...parsed.value });
  // A link has the last word, so a drawing or a turn that differs from it is text like any other.
  const { position } = replay(starts[0]);
  const isDrawn = board?.value.ok && String(board.value.value.board) === String(position.board);
  const told = turn === position.turn || turn === 'end' ? said : [];
  const kept = own.filter((token) => isDrawn || !isWithin(token, board));
  const end = Math.max(...[link, board].map((part) => part?.to ?? 0));
  const tail = around.filter((token) => token.at >= end && !told.includes(token));
  return withOwnMoves(starts, tail, text, own.at(-1)?.line).map(({ game, used }) => ({
    game,
    hasStopped: link && saysStopped(link.value),
    used: [...kept, ...used, ...told],
  }));
}

function readBoards(tokens: readonly Token[], setting: Setting): Draft[] {
  const { turn, said } = turnIn(tokens);
  const rest = tokens.filter((token) => !said.includes(token));
  const [heading] = headingsIn(rest);
  const drawn = rest.filter(({ at }) => !heading || at < heading.at);
  const found = boardsIn(drawn.filter(isNumber).length < 12 ? rest : drawn, setting).slice(0, 2 * MOST_READINGS);
  // Nobody means the starting board with its counts out of place.
  const boards = [...found.filter(({ board }) => isStartingBoard({ board, turn: 'a' })), ...found];
  const tails = new Map<number, MoveList[]>();
  const ranked = boards.flatMap(({ board, used }, place) => {
    const end = Math.max(...used.filter(isNumber).map(({ at }) => at));
    const lists = tails.get(end) ?? movesIn(rest.filter((token) => token.at > end));
    tails.set(end, lists);
    const starts = startsOf(setting, { board, turn });
    const moved = lists.flatMap((list) =>
      played(list, starts).map((game) => ({
        game,
        used: [...used, ...said, ...list.used],
        rank: list.isPlain ? Number(!isLegal(game)) : 2 + Math.sign(place),
      })),
    );
    return [{ game: starts[0], used: [...used, ...said], rank: 2 }, ...moved];
  });
  const isOffered = ({ rank }: { rank: number }): boolean => rank !== 1 || !ranked.some((other) => other.rank === 0);
  return ranked.filter(isOffered).sort((one, other) => one.rank - other.rank);
}

function faultIn(text: string): NotationError | undefined {
  const rows = text
    .split('\n')
    .filter((line) => (line.match(/\d+/g)?.length ?? 0) > 5 && !/^-? ?\d+( -\d+)+$/.test(line.trim()));
  const found = /(?:^|[ ,;([|])(-\d+(?![-\d])|\d{0,9}\.\d{1,9}(?![.\d]))/m.exec(rows.join('\n'))?.[1];
  return found ? { code: found.startsWith('-') ? 'negative' : 'fraction', text: excerpt(found) } : undefined;
}

function readWritten(text: string, tokens: readonly Token[], setting: Setting): Drafts {
  const { game } = setting;
  const lists = movesIn(tokens);
  if (lists.some(({ moves }) => moves.length > limits.moves)) return { code: 'too-many-moves', limit: limits.moves };
  const found = readBoards(tokens, setting);
  const boards = found.filter(({ game }) => totalStones(game.start.board) <= limits.stones);
  const hasRow = found.length > 0 || numberRuns(tokens).some(({ length }) => length > 4);
  const starts = [game, newGame(game.rules)];
  const onward = newGame(game.rules, replay(game).position);
  // A list with no sides may begin a game, or go on with the one in play.
  const games = lists.flatMap((list) =>
    (list.hasSides ? played(list, [...starts, onward]) : [...played(list, starts), ...played(list, [onward])])
      .filter((each) => !hasRow || (isLegal(each) && (boards.length > 0 || !list.hasSides)))
      .map((each) => ({ game: each, used: list.used, isOnlyMoves: true })),
  );
  const fault = faultIn(text);
  if (fault) return fault;
  if (boards.length + games.length > 0) return [...boards.slice(0, 1), ...games, ...boards.slice(1)];
  if (found.length > 0) return { code: 'too-many-stones', limit: limits.stones };

  const count = tokens.filter(isNumber).length;
  const number = lists[0] && (replay(playedFrom(game, lists[0].moves)).illegal?.index ?? 0) + 1;
  if (count === 0) return number ? { code: 'illegal-move', number } : { code: 'no-position' };
  if (count === 14) return { code: 'unknown-layout' };
  return number && !hasRow ? { code: 'neither', count, number } : { code: 'wrong-count', count };
}

/** A link says everything. Other text takes its rules, and moves their start, from the setting. */
export function readPasted(pasted: string, setting: Setting): Pasted {
  if (pasted.length > limits.characters) return { ok: false, error: { code: 'too-long', limit: limits.characters } };
  const text = plainText(pasted);
  const all = tokensOf(text);
  const tokens = all.filter(({ isNoise }) => !isNoise);
  const own = readOwn(text, all, setting);
  const drafts = own ?? readWritten(text, tokens, setting);
  if ('code' in drafts)
    return { ok: false, error: drafts, numbers: own ? [] : tokens.filter(isNumber).map(({ text }) => text) };

  const ends = drafts.map(({ game }) => formatPosition(replay(game).position));
  const distinct = drafts.filter((_, place) => ends.indexOf(ends[place]) === place).slice(0, MOST_READINGS);
  const readings = distinct.map(({ used, ...reading }) => ({ ...reading, unused: unusedIn(text, all, used) }));
  const isOwnMoves = /^([ab][1-6]|swap)(\.([ab][1-6]|swap))+$/.test(text.trim());
  return { ok: true, readings, isOwn: (own !== undefined || isOwnMoves) && readings.length === 1 };
}
