// Cuts a text into numbers and words, and says which of them a reading left unused.
import type { Side } from '../../../engine/core';

export interface Token {
  /** In lower case. */
  readonly text: string;
  /** Its place in the whole text, and on its line. */
  readonly at: number;
  readonly line: number;
  readonly column: number;
  /** What stands between it and the token before it on its line. */
  readonly gap: string;
  /** The side that it names. */
  readonly side?: Side;
  /** An address, a time, a chat's header or a comment: neither a count nor a move. */
  readonly isNoise: boolean;
}

const NOISE = [
  /https?:\/\/\S+/,
  /^\[?[\d/., -]{0,14}\d:\d\d(?::\d\d)?[^:\n]{0,40}\p{L}:(?= )/u,
  /\b\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b)?(?![:\d])/,
  /\b(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d\d(?:\d\d)?)(?![\d/-])/,
  /\{[^{}\d\n]*\}|\(\p{L}{4,}[^()\n]*\)|(?:\/\/|# ?\p{L}{2}).*/u,
];
const TOKEN = new RegExp(
  `(${NOISE.map(({ source }) => source).join('|')})|(?:player|jugador)[ _]{0,3}(?:[012]|one|two|uno|dos)\\b(?:['’]s)?|[absn]\\d+|\\d+|swap|p[012]\\b|\\p{L}+(?:['’]s)?|[▶►→]`,
  'giu',
);

const NAMES: Readonly<Record<Side, RegExp>> = {
  a: /^(a|south|sur|s|bottom|abajo|you|your|me|my|mine|yo|tú|tu|mi|human)$/,
  b: /^(b|north|norte|n|top|arriba|them|their|theirs|opponent|rival|computer|computadora|cpu|ai|bot)$/,
};

function sideNamed(written: string, firstPlayer: RegExp): Side | undefined {
  const word = written.replace(/['’]s$/, '');
  if (/^(p|player|jugador)[ _]*([012]|one|two|uno|dos)$/.test(word)) return firstPlayer.test(word) ? 'a' : 'b';
  return (['a', 'b'] as const).find((side) => NAMES[side].test(word));
}

/** Programs draw an empty pit as a blank between borders, and people as a dot or a dash. */
function withZeros(line: string): string {
  if (/^ *(\d{1,3}|[._-])( +(\d{1,3}|[._-])){5} *$/.test(line) && /\d/.test(line)) return line.replace(/[._-]/g, '0');
  const cells = line.replace(/([([]) ( {0,3}[)\]])/g, '$10$2').split('|');
  const edge = (cells.length - 6) / 2;
  const pits = cells.slice(edge, -edge);
  const isRow = [1, 2].includes(edge) && pits.every((cell) => /^ *\d* *$/.test(cell)) && /\d/.test(pits.join());
  const isBlankPit = (cell: string, at: number): boolean => isRow && at >= edge && at < edge + 6 && !cell.trim();
  return cells.map((cell, at) => (isBlankPit(cell, at) ? `0${cell.slice(1)}` : cell)).join('|');
}

const withoutTabs = (line: string): string =>
  line.split('\t').reduce((left, cell) => left.padEnd(left.length + 8 - (left.length % 8)) + cell);

/** Without what keyboards, mail and code fences add. Columns stay in line. */
export const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\u20e3/g, ' ')
    .replace(/\p{Cf}|\ufe0f|(```|~~~)[a-z]*$/gmu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[│┃║¦]/g, '|')
    .split(/\r\n?|\n/)
    .map((line) => withZeros(withoutTabs(line.replace(/^(> ?)+/, ''))))
    .join('\n');

export function tokensOf(text: string): Token[] {
  // Programs may count their players from 0.
  const firstPlayer = /\b(player[ _]*|p)0\b/i.test(text) ? /0$/ : /(1|one|uno)$/;
  let start = 0;
  return text.split('\n').flatMap((written, line) => {
    let end = 0;
    const tokens = [...written.matchAll(TOKEN)].map(({ 0: word, 1: noise, index: column }) => {
      const [text, gap] = [word.toLowerCase(), written.slice(end, column)];
      end = column + word.length;
      return { text, at: start + column, line, column, gap, side: sideNamed(text, firstPlayer), isNoise: !!noise };
    });
    start += written.length + 1;
    return tokens;
  });
}

export const isNumber = ({ text }: Token): boolean => /^\d+$/.test(text);
export const isLabel = ({ text }: Token): boolean => /^[ab][1-6]$/.test(text);

/** Cuts a list wherever an item does not go with the one before it. */
export function runsOf<Item>(items: readonly Item[], goesOn: (item: Item, before: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, place) =>
    place > 0 && goesOn(item, items[place - 1]) ? runs.at(-1)?.push(item) : runs.push([item]),
  );
  return runs;
}

export const linesOf = (tokens: readonly Token[]): Token[][] => runsOf(tokens, (one, other) => one.line === other.line);

/** Each stretch of a line that has no used token, as it was written. */
export function unusedIn(text: string, tokens: readonly Token[], used: readonly Token[]): string[] {
  const isUsed = new Set(used);
  return runsOf(tokens, (one, other) => one.line === other.line && isUsed.has(one) === isUsed.has(other))
    .filter(([first]) => !isUsed.has(first))
    .map((run) => {
      const last = run[run.length - 1];
      const end = last.at + last.text.length;
      return text.slice(run[0].at, end) + (/^[?!]{1,3}/.exec(text.slice(end, end + 3))?.[0] ?? '');
    });
}
