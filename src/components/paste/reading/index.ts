// Whatever someone pastes: a link, a board, moves, or a board and then moves.
import { CELLS, totalStones } from '../../../engine/board';
import type { Board } from '../../../engine/board';
import { isStartingBoard, newGame, replay } from '../../../engine/game';
import type { Game } from '../../../engine/game';
import { accept, readTidied, refuse } from '../../../engine/notation/text';
import type { Parsed } from '../../../engine/notation/text';
import { formatPosition } from '../../../engine/position';
import { hasLink, linkIn } from './links';
import { MOVES_HEADING, SIDED_MOVE, playedFrom, readMoves } from './moves';
import { plainText } from './plain';
import { readPositions } from './positions';
import type { Reading, Setting } from './reading';

export type { Reading, Setting, Style } from './reading';

export interface Pasted {
  /** The likeliest first, and each leads to another board. */
  readonly readings: readonly Reading[];
  /** There is just one, and nothing casts doubt on it. */
  readonly isSure: boolean;
}

const MOST_READINGS = 5;
/** How many places are tried as the one where a board ends and its moves begin. */
const MOST_CUTS = 4;

/** The site's notation is found inside any sentence, but numbers or moves straight after it are not words. */
const MOVES_AFTER_OWN = /\d-(a|b|end)[\s,;:]{1,9}[ab]?\d/;

const isLegal = ({ game }: Reading): boolean => !replay(game).illegal;

/** A text's moves from the first of `starts` that allows them. A list with sides stands even if none does. One without may also go on from the game being played. */
function readGames(text: string, starts: readonly Game[], playedOn?: Game): Parsed<Reading[]> {
  const lists = readMoves(text);
  if (!lists.ok) return lists;
  const readings = lists.value.flatMap(({ moves, style, hasSides, isDoubtful }) => {
    const from = (start: Game): Reading => ({ game: playedFrom(start, moves), style, isDoubtful });
    const [tried, onward] = [starts.map(from), playedOn ? [from(playedOn)] : []];
    if (hasSides) return [...tried, ...onward].find(isLegal) ?? tried[0];
    return [...tried.filter(isLegal).slice(0, 1), ...onward.filter(isLegal)];
  });
  if (readings.length > 0) return accept(readings);
  const [likeliest] = lists.value;
  if (!likeliest) return refuse({ code: 'no-position' });
  const index = replay(playedFrom(starts[0], likeliest.moves)).illegal?.index ?? 0;
  return refuse({ code: 'illegal-move', number: index + 1 });
}

/** The text before `cut` as a board, and the rest as the moves from it. */
function readCut(text: string, cut: number, { game: { rules }, isMirrored }: Setting): Parsed<Reading[]> {
  const positions = readPositions(text.slice(0, cut), rules, isMirrored);
  if (!positions.ok) return positions;
  const tail = text.slice(cut);
  const results = positions.value.map(({ starts, style }): Parsed<Reading[]> => {
    const games = starts.map((start) => newGame(rules, start));
    const played = /[\p{L}\d]/u.test(tail) ? readGames(tail, games) : accept([{ game: games[0], style }]);
    return played.ok ? accept(played.value.map((reading) => ({ ...reading, style }))) : played;
  });
  return results.some(({ ok }) => ok) ? accept(results.flatMap(valueOf)) : results[0];
}

const valueOf = (parsed: Parsed<Reading[]>): Reading[] => (parsed.ok ? parsed.value : []);
const countNumbers = (text: string): number => text.match(/\b\d+\b/g)?.length ?? 0;

/** Where moves may begin after a board: at a heading, or at a move that is not a label of the board's own. */
function cutsIn(text: string): number[] {
  const sided = [...text.matchAll(SIDED_MOVE)];
  const starts = [...[...text.matchAll(MOVES_HEADING)].slice(0, MOST_CUTS), sided[0], sided[6], sided[12]];
  return starts
    .flatMap((start) => start?.index ?? [])
    .map(
      (cut) =>
        cut -
        (/\b1[.):]+ {0,3}$|^1 $/m.exec(
          text
            .slice(Math.max(cut - 8, 0), cut)
            .split('\n')
            .at(-1) ?? '',
        )?.[0].length ?? 0),
    )
    .filter((cut) => countNumbers(text.slice(0, cut)) >= CELLS.length - 2);
}

/** Moves with no heading and no sides begin after the site's own notation, or on a line of their own. */
function bareCutsIn(text: string): number[] {
  const own = /\d-(a|b|end)\b/.exec(text);
  const fourteenth = [...text.matchAll(/\b\d+\b/g)][CELLS.length - 1]?.index ?? text.length;
  const lines = [...text.matchAll(/\n/g)].map(({ index }) => index).filter((index) => index > fourteenth);
  return own ? [own.index + own[0].length] : lines.slice(0, MOST_CUTS);
}

const isWholeSet = (board: Board): boolean => totalStones(board) % 12 === 0;

/** The legal readings if there are any, those with a whole set of stones first, and no board twice. */
function narrowed(all: readonly Reading[]): Reading[] {
  const legal = all.some(isLegal) ? all.filter(isLegal) : all;
  const ends = legal.map(({ game }) => formatPosition(replay(game).position));
  const distinct = legal.filter((_, place) => ends.indexOf(ends[place]) === place);
  // Nobody means the starting board with its counts out of place.
  const start = distinct.find(({ game }) => isStartingBoard({ ...game.start, turn: 'a' }) && game.actions.length === 0);
  const rank = ({ game }: Reading): number => Number(!isWholeSet(game.start.board));
  return start ? [start] : distinct.sort((one, other) => rank(one) - rank(other)).slice(0, MOST_READINGS);
}

function readWritten(text: string, setting: Setting): Parsed<Pasted> {
  const { game } = setting;
  const cuts = cutsIn(text);
  const [whole, ...cut] = [text.length, ...cuts].map((at) => readCut(text, at, setting));
  const hasMoves = (cuts.length > 0 && text.search(MOVES_HEADING) >= 0) || MOVES_AFTER_OWN.test(text);
  const headed = [...(hasMoves ? [] : [whole]), ...cut].flatMap(valueOf);
  const bare = headed.length > 0 ? [] : bareCutsIn(text).map((at) => readCut(text, at, setting));
  const boards = [...headed, ...bare.flatMap(valueOf)];

  const moves = readGames(text, [game, newGame(game.rules)], newGame(game.rules, replay(game).position));
  // A board's labels are moves too, by their letters.
  const hasRows = /\b\d+\b([^\p{L}\d\n]+\d+\b){4}/u.test(text) || cuts.length > 0;
  const isAfterBoard = boards.length > 0 && cut.some(({ ok }) => ok);
  const games = valueOf(moves).filter((reading) =>
    isLegal(reading) ? !isAfterBoard : boards.length === 0 && !hasRows,
  );
  const readings = narrowed([...games, ...boards]);
  // About fourteen bare numbers may be a board with one too many or too few.
  const isNearMiss = boards.length === 0 && !/\p{L}\d/u.test(text) && Math.abs(countNumbers(text) - CELLS.length) <= 2;
  if (readings.length > 0)
    return accept({ readings, isSure: readings.length === 1 && !isNearMiss && !readings[0].isDoubtful });

  const [board] = [...cut, ...bare.filter((each) => !each.ok && 'number' in each.error), whole].flatMap((each) =>
    each.ok ? [] : each.error,
  );
  if (moves.ok || !board) return refuse(board ?? { code: 'no-position' });
  // Twelve counts are most likely the pits without the stores.
  if (board.code === 'wrong-count' && board.count !== CELLS.length - 2 && moves.error.code === 'illegal-move')
    return refuse({ code: 'neither', count: board.count, number: moves.error.number });
  const isAboutMoves =
    moves.error.code === 'too-many-moves' || board.code === 'no-position' || (!hasRows && text.search(SIDED_MOVE) >= 0);
  return refuse(isAboutMoves ? moves.error : board);
}

/** A link says everything. Other text takes its rules, and moves their start, from the setting. */
export function readPasted(text: string, setting: Setting): Parsed<Pasted> {
  return readTidied(text, () => {
    const link = hasLink(text) ? linkIn(text) : undefined;
    if (link?.ok) return accept({ readings: [{ game: link.value, style: 'listed' }], isSure: true });
    // A board may come with the address of the site that it was copied from.
    return link && link.error.code !== 'no-position' ? link : readWritten(plainText(text), setting);
  });
}
