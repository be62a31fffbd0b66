// Moves as people write them: with sides, as bare numbers or as letters.
import { PITS, cellOf, play, refusalAt } from '../../../engine/core';
import type { Action, Game, Pit, Side } from '../../../engine/core';
import { isCounting, numberRuns } from './layouts';
import { isLabel, isNumber, linesOf } from './tokens';
import type { Token } from './tokens';

/** A move whose side, if it is not said, is whoever's turn it is. */
type Written = { readonly side?: Side; readonly pit: Pit } | 'swap';

export interface MoveList {
  readonly moves: readonly Written[];
  readonly used: readonly Token[];
  readonly hasSides: boolean;
  /** It has a heading, or names sides and has no sentence around it. */
  readonly isPlain: boolean;
}

const HEADING = /^(moves|jugadas|history)$/;

export const headingsIn = (tokens: readonly Token[]): Token[] =>
  tokens.filter(({ text }, place) => HEADING.test(text) && /[:=]/.test(tokens[place + 1]?.gap || ':'));

/** Unlike "you" or "top", these are written before moves. */
const SEAT = /^([absn]$|south|north|sur|norte|p|jugador)/;
const LINKING =
  /^(player|jugador|move|jugada|play(s|ed)|sow(s|ed)|chose|chooses?|pick(s|ed)|moved|juega|elige|a|pit|hole|hoyo|and|then|y|luego)$/;

const sideOfMove = ({ text }: Token): Side | undefined =>
  (({ a: 'a', s: 'a', b: 'b', n: 'b' }) as const)[/^([absn])[1-6]+$/.exec(text)?.[1] as 'a'];

/** "1." and "2)", and the 1 of "1 A3", are the moves' own numbers if they go up by ones. */
function numberingIn(tokens: readonly Token[]): Token[] {
  let last: number | undefined;
  return tokens.filter((token, place) => {
    const [number, next] = [Number(token.text), tokens.at(place + 1)];
    if (!isNumber(token) || next?.line !== token.line) return false;
    const isMarked = /^[.):]/.test(next.gap) && (next.gap.includes(' ') || !isNumber(next));
    const isDue =
      last === undefined
        ? !tokens[place - 1]?.side && (number === 1 || !isNumber(next))
        : [last, last + 1].includes(number);
    if (isDue && (isMarked || sideOfMove(next))) last = number;
    return isDue && (isMarked || sideOfMove(next));
  });
}

const seatOf = (token: Token): Side | undefined =>
  sideOfMove(token) ?? (SEAT.test(token.text) ? token.side : undefined);

/** In "A3 (5)" and "A3 +5", the 5 counts stones. */
const pitsIn = ({ gap, text }: Token): string | undefined =>
  /[(+x]$/.test(gap) ? undefined : /^[absn]?([1-6]+)$/.exec(text)?.[1];

/** A side holds for the bare numbers that follow it on its line, up to any other word. */
function sidedIn(line: readonly Token[]): { moves: Written[]; used: Token[] } {
  const [moves, used]: [Written[], Token[]] = [[], []];
  let side: Side | undefined;
  for (const token of line) {
    const isLinking = LINKING.test(token.text) && !(token.side && !side);
    if (!isNumber(token) && !isLinking) side = seatOf(token);
    const pits = side && pitsIn(token);
    moves.push(
      ...[...(pits ?? '')].map((pit) => ({ side, pit: Number(pit) as Pit })),
      ...(token.text === 'swap' ? ['swap' as const] : []),
    );
    if (pits || isLinking || token.side || token.text === 'swap') used.push(token);
  }
  return { moves, used: moves.length > 0 ? used : [] };
}

/** The pits of both rows counted in one run from `first`, with B1 at `firstOfB`. B's may also be counted from the left. */
const acrossRows =
  (first: number, firstOfB: number, step = 1) =>
  (number: number) => {
    const side = number - first < 6 ? 'a' : 'b';
    const pit = PITS[side === 'a' ? number - first : (number - firstOfB) * step];
    return pit && ({ side, pit } as const);
  };
const ownRow = (first: number) => (number: number) => PITS[number - first] && { pit: PITS[number - first] };

function bareIn(lines: readonly Token[][]): { moves: Written[]; used: Token[] }[] {
  const isBare = (token: Token): boolean => /^(\d+|[a-l]+|swap)$/.test(token.text);
  const whole = lines
    .map((line) => (!isBare(line[0]) && /^[:=]/.test(line[1]?.gap.trim()) ? line.slice(1) : line))
    .map((line) =>
      line.length > 2 && line.slice(0, 2).every(isNumber) ? line.slice(0, line.findLastIndex(isBare) + 1) : line,
    );
  const all = whole.filter((line) => line.every(isBare)).flat();
  // Numbers in a row that are no moves are more likely a board with too few counts.
  if (numberRuns(whole.filter((line) => !line.every(isBare)).flat()).some(({ length }) => length > 2)) return [];
  const isLettered = !all.some(isNumber);
  const used = all.filter((token) => isLettered || isNumber(token) || token.text === 'swap');
  const oneByOne = used.flatMap(({ text }) => (text === 'swap' ? text : [...text]));
  const words = isLettered ? oneByOne : used.map(({ text }) => text);
  const schemes = [
    [oneByOne, ownRow(1)],
    ...[acrossRows(1, 7), acrossRows(1, 8), acrossRows(1, 12, -1)].map((moveOf) => [words, moveOf] as const),
    ...(isLettered
      ? []
      : ([
          [oneByOne, ownRow(0)],
          [words, acrossRows(0, 7)],
          [words, acrossRows(0, 6)],
        ] as const)),
  ] as const;
  return schemes.flatMap(([written, moveOf]) => {
    const moves = written.flatMap((word) =>
      word === 'swap' ? word : (moveOf(isLettered ? parseInt(word, 36) - 9 : Number(word)) ?? []),
    );
    return moves.length > 0 && moves.length === written.length ? { moves, used } : [];
  });
}

/** Every list of moves that some tokens may be. Whether one is legal is for `replay` to say. */
export function movesIn(tokens: readonly Token[]): MoveList[] {
  const headings = headingsIn(tokens);
  const frame = new Set([...headings, ...numberingIn(tokens)]);
  const lines = linesOf(tokens.filter((token) => !frame.has(token) && !/^(move|jugada|→)$/.test(token.text))).filter(
    (line) =>
      !/^(final|score|marcador)$/.test(line[0].text) &&
      !isCounting(line.every(isLabel) || line[0].line < headings[0]?.line ? line : []),
  );
  const sided = lines.map((line) => ({ line, ...sidedIn(line) })).filter(({ moves }) => moves.length > 0);
  const hasSides = sided.some(({ moves }) => moves.some((move) => move !== 'swap'));
  const lists = hasSides
    ? [{ moves: sided.flatMap(({ moves }) => moves), used: sided.flatMap(({ used }) => used) }]
    : bareIn(lines);
  const isPlain =
    headings.length > 0 ||
    (hasSides && sided.every(({ line, used }) => line.every((token) => used.includes(token) || isNumber(token))));
  return lists.map(({ moves, used }) => ({ moves, used: [...used, ...frame], hasSides, isPlain }));
}

/** Gives each move its side. After an illegal one the turn is unknown, and `replay` will stop there anyway. */
export function playedFrom({ rules, start }: Game, moves: readonly Written[]): Game {
  let position = start;
  const actions = moves.map((move): Action => {
    if (move === 'swap') return { kind: 'swap' };
    const { pit, side = position.turn === 'b' ? 'b' : 'a' } = move;
    const isLegal = !refusalAt(position, cellOf(side, pit), rules);
    position = isLegal ? play(position, pit, rules).position : { ...position, turn: 'end' };
    return { kind: 'sow', side, pit };
  });
  return { rules, start, actions };
}
