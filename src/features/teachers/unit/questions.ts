// Works out each question of a plan from the engine: its words, its equation, its answer and the likely replies.
import {
  PITS,
  cellOf,
  isPitOf,
  labelOf,
  legalMoves,
  parsePosition,
  pitOf,
  play,
  rowOf,
  startingPosition,
  stonesInPits,
  stonesInRow,
  storeOf,
  totalStones,
} from '../../../engine/core';
import type { Cell, Move, Pit, Position, Rules } from '../../../engine/core';
import type { Words } from '../../../i18n';
import type { UnitWords } from '../../../i18n/unit';
import { placeOf, readerAgainst } from '../../../narration/players';
import { tallyOf } from './experiment';
import type { Question } from './period';

interface OnBoard {
  /** Both rows in notation. Where it has no stores, they make the stones up to a usual game's. */
  readonly board: string;
}
export type OfPit = OnBoard & { readonly pit: Pit };
interface OfGames {
  readonly from: number;
  readonly games: number;
  readonly scale: number;
}

type Sources = Record<'landing' | 'lap' | 'needs' | 'again' | 'capture' | 'isCapture' | 'sweep', OfPit> &
  Record<'count' | 'extra' | 'pattern' | 'toWin' | 'total', OnBoard> &
  Record<'groups' | 'share' | 'enough', { readonly stones: number }> &
  Record<'more' | 'games', OfGames> & { draw: { readonly scale: number } };

export type Asked<Kind extends keyof Sources = keyof Sources> = {
  [Each in Kind]: { readonly kind: Each } & Sources[Each];
}[Kind];

export interface Setting {
  readonly t: Words;
  readonly u: UnitWords;
  readonly rules: Rules;
}

const [MINE, THEIRS] = [storeOf('a'), storeOf('b')];
const ALL_PITS = 2 * PITS.length;
/** The store is the place after the last pit. */
const STORE_PLACE = PITS.length + 1;
/** Every pit, and one store. */
const LAP = ALL_PITS + 1;

export function positionOf({ board }: OnBoard): Position {
  const [mine, theirs] = board.split('-');
  const left = totalStones(startingPosition(4).board) - totalStones(board.split(/[.-]/).map(Number));
  const hasStores = mine.split('.').length > PITS.length;
  const parsed = parsePosition(
    hasStores ? `${board}-a` : `${mine}.${Math.floor(left / 2)}-${theirs}.${Math.ceil(left / 2)}-a`,
  );
  if (!parsed.ok) throw new Error(`A plan has a board that cannot be read: ${board}`);
  return parsed.value;
}

/** A board with one pit ringed, which is sown to show the answer. */
export const ringed = (position: Position, pit: Pit): Pick<Question, 'position' | 'marks' | 'shows'> => ({
  position,
  marks: { from: cellOf('a', pit) },
  shows: { position, pit },
});

const moveOf = (source: OfPit, rules: Rules): Move => play(positionOf(source), source.pit, rules);
const sownIn = ({ before, summary }: Move): ReturnType<typeof ringed> => ringed(before, pitOf(summary.from));
const placeIn = (t: Words, cell: Cell): string => placeOf(readerAgainst(t, 'a'), cell);

/** Where a move would end with more or fewer stones. */
function endWith({ before, summary: { from, sown } }: Move, more: number, rules: Rules): Cell {
  const board = before.board.map((count, cell) => (cell === from ? sown + more : count));
  return play({ ...before, board }, pitOf(from), rules).summary.last;
}

type Workings = {
  readonly [Kind in keyof Sources]: (
    source: Sources[Kind],
    setting: Setting,
  ) => Omit<Question, 'replies'> & Partial<Question>;
};

const SOWING = {
  count(source, { u }) {
    const position = positionOf(source);
    const piles = rowOf('a').flatMap((cell) => position.board[cell] || []);
    const count = stonesInRow(position.board, 'a');
    return {
      text: u.asks.count(),
      position,
      equation: `${piles.join(' + ')} = [${count}]`,
      answer: u.answers.stones({ count }),
    };
  },
  landing(source, { t, u, rules }) {
    const move = moveOf(source, rules);
    const { from, sown, last } = move.summary;
    const answer = placeIn(t, last);
    return {
      text: u.asks.landing({ pit: labelOf(from) }),
      ...sownIn(move),
      equation: isPitOf('a', last) && sown < PITS.length ? `${source.pit} + ${sown} = [${pitOf(last)}]` : undefined,
      answer,
      replies: [
        { says: answer, ask: u.replies.howCounted() },
        { says: placeIn(t, endWith(move, sown > 1 ? -1 : 1, rules)), ask: u.replies.firstStone() },
        { says: u.replies.clockwise(), ask: u.replies.whichWay() },
      ],
    };
  },
  lap(source, { t, u, rules }) {
    const move = moveOf(source, rules);
    const { from, sown, last } = move.summary;
    const answer = placeIn(t, last);
    return {
      text: u.asks.lap({ count: sown, pit: labelOf(from) }),
      ...sownIn(move),
      given: u.givens.lap({ count: LAP }),
      equation: `${sown} = [${Math.floor(sown / LAP)}] × ${LAP} + [${sown % LAP}]`,
      answer,
      replies: [
        { says: u.replies.oneByOne({ answer }), ask: u.replies.lapMore({ count: sown + LAP }) },
        { says: placeIn(t, endWith(move, -1, rules)), ask: u.replies.bothStores() },
        { says: placeIn(t, endWith(move, 1, rules)), ask: u.replies.emptiedPit() },
      ],
    };
  },
} satisfies Partial<Workings>;

const EXTRA_TURNS = {
  needs({ pit, ...source }, { u }) {
    const position = positionOf(source);
    const [from, count] = [cellOf('a', pit), STORE_PLACE - pit];
    // The stones come from the store, so that the total holds.
    const board = position.board.map((held, cell) => held + count * (Number(cell === from) - Number(cell === MINE)));
    return {
      text: u.asks.needs({ pit: labelOf(from) }),
      ...ringed(position, pit),
      shows: { position: { ...position, board }, pit },
      given: u.givens.store({ place: STORE_PLACE }),
      equation: `${pit} + [${count}] = ${STORE_PLACE}`,
      answer: u.answers.stones({ count }),
      replies: [
        { says: String(count), ask: u.replies.nextPit({ pit: labelOf(from - 1) }) },
        { says: String(count - 1), ask: u.replies.storeToo() },
        { says: String(count + 1), ask: u.replies.firstStone() },
      ],
    };
  },
  extra(source, { u, rules }) {
    const position = positionOf(source);
    const [move, other] = legalMoves(position, rules).filter(({ summary }) => summary.extraTurn);
    if (!move || other) throw new Error(`Just one pit must give an extra turn: ${source.board}`);
    const { from, sown } = move.summary;
    return {
      text: u.asks.extra(),
      position,
      shows: { position, pit: pitOf(from) },
      equation: `[${pitOf(from)}] + [${sown}] = ${STORE_PLACE}`,
      answer: labelOf(from),
    };
  },
  again(source, { t, u, rules }) {
    const move = moveOf(source, rules);
    const { from, sown, last, extraTurn } = move.summary;
    return {
      text: u.asks.again({ pit: labelOf(from) }),
      ...sownIn(move),
      equation: `${source.pit} + ${sown} = [${source.pit + sown}]`,
      answer: extraTurn ? u.answers.again() : u.answers.notAgain({ place: placeIn(t, last) }),
    };
  },
  pattern(source, { u }) {
    const position = positionOf(source);
    return {
      text: u.asks.pattern(),
      position,
      shows: { position, pit: 2 },
      answer: u.answers.pattern({ place: STORE_PLACE }),
      replies: [
        { says: u.replies.goesDown(), ask: u.replies.whyDown() },
        { says: u.replies.makes({ place: STORE_PLACE }), ask: u.replies.whyMakes({ place: STORE_PLACE }) },
        { says: u.replies.orMore(), ask: u.replies.oneMore() },
      ],
    };
  },
} satisfies Partial<Workings>;

const SCORING = {
  capture(source, { u, rules }) {
    const move = moveOf(source, rules);
    const { from, taken, captured } = move.summary;
    const [before, count] = [move.before.board[MINE], move.position.board[MINE]];
    return {
      text: u.asks.capture({ pit: labelOf(from) }),
      ...sownIn(move),
      equation: `${before} + [${captured - taken}] + [${taken}] = [${count}]`,
      answer: u.answers.stones({ count }),
      replies: [
        { says: String(count), ask: u.replies.otherOrder() },
        { says: String(before + taken), ask: u.replies.lastStoneToo() },
        { says: String(captured), ask: u.replies.alreadyStored() },
      ],
    };
  },
  isCapture(source, { u, rules }) {
    const move = moveOf(source, rules);
    const { from, landing, last } = move.summary;
    if (landing === 'store' || landing === 'captures-off')
      throw new Error(`No capture is in question: ${source.board}`);
    const answer = u.answers[landing]({ pit: labelOf(last) });
    return { text: u.asks.isCapture({ pit: labelOf(from) }), ...sownIn(move), answer };
  },
  sweep(source, { u, rules }) {
    const move = moveOf(source, rules);
    const { board } = move.before;
    const [left, count] = [stonesInRow(board, 'b'), move.position.board[THEIRS]];
    return {
      text: u.asks.sweep({ pit: labelOf(move.summary.from) }),
      ...sownIn(move),
      equation: `${board[THEIRS]} + [${left}] = [${count}]`,
      answer: u.answers.stones({ count }),
      replies: [
        { says: String(count), ask: u.replies.whoWins() },
        { says: String(board[THEIRS]), ask: u.replies.leftovers() },
        { says: String(left), ask: u.replies.alreadyStored() },
      ],
    };
  },
  toWin(source, { u }) {
    const position = positionOf(source);
    const enough = totalStones(position.board) / 2 + 1;
    const count = enough - position.board[MINE];
    return {
      text: u.asks.toWin({ count: enough }),
      position,
      equation: `${position.board[MINE]} + [${count}] = ${enough}`,
      answer: u.answers.stones({ count }),
    };
  },
  total(source, { u }) {
    const position = positionOf(source);
    const { board } = position;
    const [total, count] = [totalStones(board), stonesInPits(board)];
    return {
      text: u.asks.total({ total }),
      position,
      equation: `${total} − [${board[MINE]}] − [${board[THEIRS]}] = [${count}]`,
      answer: u.answers.total({ count }),
    };
  },
} satisfies Partial<Workings>;

const EQUAL_GROUPS = {
  groups({ stones }, { u }) {
    const position = startingPosition(stones);
    const count = totalStones(position.board);
    return {
      text: u.asks.groups(),
      position,
      equation: `[${ALL_PITS}] × [${stones}] = [${count}]`,
      answer: u.answers.stones({ count }),
    };
  },
  share({ stones }, { u }) {
    const position = startingPosition(stones);
    const total = totalStones(position.board);
    return {
      text: u.asks.share({ total }),
      position: startingPosition(0),
      shows: { position },
      equation: `${total} ÷ [${ALL_PITS}] = [${stones}]`,
      answer: u.answers.each({ count: stones }),
      replies: [
        { says: u.replies.dealt({ count: stones }), ask: u.replies.oneRound() },
        { says: String(total / PITS.length), ask: u.replies.howManyPits() },
        { says: u.replies.uneven(), ask: u.replies.storesEmpty() },
      ],
    };
  },
  enough({ stones }, { u }) {
    const position = startingPosition(stones);
    const total = totalStones(position.board);
    const [half, count] = [total / 2, total / 2 + 1];
    return {
      text: u.asks.enough(),
      position,
      equation: `[${total}] ÷ 2 + 1 = [${count}]`,
      answer: u.answers.enough({ count, rest: total - count }),
      replies: [
        { says: String(count), ask: u.replies.alwaysTotal({ total }) },
        { says: String(half), ask: u.replies.half({ count: half }) },
        { says: u.replies.depends(), ask: u.replies.mostLeft({ count }) },
      ],
    };
  },
} satisfies Partial<Workings>;

const GRAPHS = {
  more({ from, games, scale }, { t, u }) {
    const tally = tallyOf(from, games);
    const [most, least] = tally[0] > tally[1] ? [0, 1] : [1, 0];
    const [names, count] = [[t.graph.first(), t.graph.second()], tally[most] - tally[least]];
    return {
      text: u.asks.more({ one: names[most], other: names[least] }),
      graph: { games: tally, scale },
      equation: `[${tally[most]}] − [${tally[least]}] = [${count}]`,
      answer: u.answers.games({ count }),
    };
  },
  games({ from, games, scale }, { u }) {
    const tally = tallyOf(from, games);
    return {
      text: u.asks.games(),
      graph: { games: tally, scale },
      equation: `${tally.map((count) => `[${count}]`).join(' + ')} = [${games}]`,
      answer: u.answers.games({ count: games }),
    };
  },
  draw: ({ scale }, { u }) => ({
    text: u.asks.draw(),
    graph: { scale },
    answer: u.answers.draw(),
    replies: [
      { says: u.replies.firstWins(), ask: u.replies.everyTime() },
      { says: u.replies.luck(), ask: u.replies.moreGames() },
      { says: u.replies.betterPlayer(), ask: u.replies.fairTest() },
    ],
  }),
} satisfies Partial<Workings>;

const WORKINGS: Workings = { ...SOWING, ...EXTRA_TURNS, ...SCORING, ...EQUAL_GROUPS, ...GRAPHS };

export const workOut = <Kind extends keyof Sources>(asked: Asked<Kind>, setting: Setting): Question => ({
  replies: [],
  ...WORKINGS[asked.kind](asked, setting),
});
