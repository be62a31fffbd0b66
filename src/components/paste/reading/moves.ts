// Moves as people write them: with sides, as bare numbers or as letters, among marks and comments.
import { PITS, cellOf } from '../../../engine/board';
import type { Pit, Side } from '../../../engine/board';
import type { Action, Game } from '../../../engine/game';
import { play, refusalAt } from '../../../engine/move';
import { accept, excerpt, limits, refuse } from '../../../engine/notation/text';
import type { Parsed } from '../../../engine/notation/text';
import { sideNamed } from './names';
import type { Style } from './reading';

/** A move whose side, if it is not said, is whoever's turn it is. */
export type Written = { readonly side?: Side; readonly pit: Pit } | 'swap';

export interface MoveList {
  readonly moves: readonly Written[];
  readonly style: Style;
  /** Every move says its side, so the list can be nothing else, even if it is illegal. */
  readonly hasSides: boolean;
  /** It was picked out of a sentence, or cut from longer words, which may mean something else. */
  readonly isDoubtful: boolean;
}

const SIDE = '(?:south|north|sur|norte|pa|pb|[absn])';
const SOWS =
  '(?:,? (?:plays|played|sows|sowed|chose|chooses?|picks|picked|moves|moved|juega|elige)(?: a)?)?(?: pit| hoyo)?';
/** The start of a move that names its side. */
export const SIDED_MOVE = /\b(?:(?:south|north|sur|norte)[ :]*|[absn])\d+\b|\bswap\b|\b[ab]\d(?=[ab]\d|swap)/g;
export const MOVES_HEADING = /\b(?:moves|jugadas|history) {0,3}[:=]/g;
/** A word that is neither lettered pits nor the swap. */
const isProse = (word: string): boolean => /\p{L}/u.test(word) && !/^([a-l]+|swap)$/.test(word);

function withoutComments(text: string): string {
  return text
    .replace(MOVES_HEADING, ' ')
    .replace(/'s\b/g, '')
    .replace(/^ *(final )?(score|marcador)\b.*/gm, '')
    .replace(/\b(move|jugada) (?=\d{1,4}[.:)])/g, '')
    .replace(/\{[^{}]*\}|\/\/.*|(^| )(#|--|;) ?\p{L}{2}.*/gmu, ' ')
    .replace(/[([][^()[\]]*[)\]]/g, (inside) =>
      inside.match(/\p{L}{2,}/gu)?.some((word) => word !== 'swap') ? ' ' : inside,
    )
    .replace(/(\d) ?\(\+?\d+\)|(\d)(x\d*|\+\d+)/g, '$1$2 ');
}

/** "1." and "2)" are the moves' own numbers if they never fall, and the first begins its line or sentence. */
function withoutNumbering(text: string): string {
  const numbering = new RegExp(`(^|[\\s,;(])(\\d{1,4})(?:[.):]+(?![\\d.):])|(?= ${SIDE}\\d))`, 'g');
  const found = [...text.matchAll(numbering)];
  const isRising = found.every(([, , number], place) => place === 0 || Number(number) >= Number(found[place - 1][2]));
  const lineBefore = found[0]
    ? text
        .slice(0, found[0].index + found[0][1].length)
        .split('\n')
        .at(-1)
    : '';
  const isLastWord = found.length === 1 && !/[\p{L}\d]/u.test(text.slice(found[0].index + found[0][0].length));
  return isRising && !isLastWord && !/\d/.test(lineBefore ?? '') ? text.replace(numbering, '$1 ') : text;
}

const unknown = (text: string, before: readonly unknown[]): Parsed<never> =>
  refuse({ code: 'unknown-move', text: excerpt(text), number: before.length + 1 });

/** A side holds for the bare numbers that follow it. Any other word begins a comment, which the next side ends. */
function readSided(text: string): Parsed<MoveList[]> {
  const words = text
    .replace(/\s(\d\d-\d\d?|[01]-[01]|1\/2-1\/2)[\s.]{0,9}$/, '')
    .replace(/(\d|swap)(?=[absn]\d|swap)/g, '$1 ')
    .replace(new RegExp(`\\b(${SIDE})${SOWS}[ :-]{1,4}(?=\\d)`, 'g'), '$1')
    .replace(/\b(and|then|y|luego)\b/g, ' ');
  const moves: Written[] = [];
  let side: Side | undefined;
  for (const word of words.match(/[\p{L}\d]+/gu) ?? []) {
    const [, name, digits] = /^(\p{L}*)(\d*)/u.exec(word) ?? [];
    if (word === 'swap') moves.push(word);
    if (name) side = digits ? sideNamed(name) : undefined;
    if (!digits || (!name && !side)) continue;
    if (!side || !/^[1-6]+$/.test(word.slice(name.length))) return unknown(word, moves);
    moves.push(...[...digits].map((digit) => ({ side, pit: Number(digit) as Pit })));
  }
  const isDoubtful = words
    .split('\n')
    .some((line) => line.search(SIDED_MOVE) >= 0 && /\b(?!swap)\p{L}{2,}\b/u.test(line));
  return accept(moves.length > 0 ? [{ moves, style: 'moves', hasSides: true, isDoubtful }] : []);
}

/** The numbers or letters of each line, up to a comment. A title may come before them, and a signature after. */
function bareWords(text: string): Parsed<string[]> {
  const words: string[] = [];
  for (const line of text.split('\n')) {
    const all = line.replace(/^[\p{L} ]{2,30}[:=]/u, '').match(/[\p{L}\d]+/gu) ?? [];
    const end = all.findIndex(isProse);
    const moves = end < 0 ? all : all.slice(0, end);
    const isTitle = words.length === 0 && end >= 0 && /^[ai]?$/.test(moves.join());
    if (isTitle) continue;
    if (end >= 0 && all.slice(end).some((word) => /\d/.test(word))) return unknown(all[end], [...words, ...moves]);
    words.push(...moves);
  }
  return accept(words);
}

/** The pits of both rows counted in one run, where B1 has the number `firstOfB`. Below that they are A's. */
const acrossRows = (first: number, firstOfB: number) => (number: number) => {
  const side = number < firstOfB ? 'a' : 'b';
  const pit = PITS[number - (side === 'a' ? first : firstOfB)];
  return pit && ({ side, pit } as const);
};
const ownRow = (first: number) => (number: number) => PITS[number - first] && { pit: PITS[number - first] };

function readBare(text: string): Parsed<MoveList[]> {
  const read = bareWords(text);
  if (!read.ok) return read;
  const words = read.value;
  const isLettered = !words.some((word) => /\d/.test(word));
  const numberOf = (word: string): number => (isLettered ? parseInt(word, 36) - 9 : Number(word));
  const oneByOne = words.flatMap((word) => (word === 'swap' ? word : [...word]));
  // Counting from 0 is a programmer's habit, so it takes a 0 or a list in brackets to suggest it.
  const isFromZero = !isLettered && (oneByOne.includes('0') || text.includes('['));
  const whole = isLettered ? oneByOne : words;
  const schemes: [string[], Style, (number: number) => Exclude<Written, 'swap'> | undefined][] = [
    [oneByOne, 'moves', ownRow(1)],
    [whole, 'moves', acrossRows(1, 7)],
    [whole, 'moves', acrossRows(1, 8)],
    [isFromZero ? oneByOne : [], 'movesFromZero', ownRow(0)],
    [isFromZero ? whole : [], 'movesFromZero', acrossRows(0, 7)],
    [isFromZero ? whole : [], 'movesFromZero', acrossRows(0, 6)],
  ];
  const isDoubtful = isLettered ? words.some((word) => /^(?!swap)(?=.*[aei]).{3}/.test(word)) : words.length > 1;
  return accept(
    schemes.flatMap(([written, style, moveOf]) => {
      const moves = written.flatMap((word) => (word === 'swap' ? word : (moveOf(numberOf(word)) ?? [])));
      return moves.length > 0 && moves.length === written.length
        ? { moves, style, hasSides: false, isDoubtful: isDoubtful && written.length > words.length }
        : [];
    }),
  );
}

/** Every list of moves that a text may be. Whether one is legal is for `playedFrom` to say. */
export function readMoves(text: string): Parsed<MoveList[]> {
  const bare = withoutNumbering(withoutComments(text));
  const hasSides = new RegExp(`\\b${SIDE}(?: \\p{L}{3,7}){0,2}[ :-]{0,4}\\d`, 'u').test(bare);
  const lists = hasSides ? readSided(bare) : readBare(bare);
  const isTooMany = lists.ok && lists.value.some(({ moves }) => moves.length > limits.moves);
  if (isTooMany) return refuse({ code: 'too-many-moves', limit: limits.moves });
  // A move in an aside, a route such as A1-A5, a sum or a score may each be moves, or not.
  const hasMoveAside = /\([^()\n]{0,60}\p{L}{2} [ab][1-6]\b|\d\+\d|[ab]\d-[ab]\d|\(\d+-\d/u.test(text);
  return lists.ok && hasMoveAside ? accept(lists.value.map((list) => ({ ...list, isDoubtful: true }))) : lists;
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
