// Cuts a drawing or a list into runs of counts, and notes what stands around each. It does not say which pit is which.
import { cellOf } from '../../../engine/board';
import type { Cell, Pit, Side } from '../../../engine/board';
import { accept, excerpt, refuse } from '../../../engine/notation/text';
import type { Parsed } from '../../../engine/notation/text';

export interface Count {
  readonly value: number;
  /** The first and last columns that it takes up. */
  readonly from: number;
  readonly to: number;
  /** A word, or a bar or brackets that its neighbors lack, say that it is a store. */
  readonly isStore: boolean;
  /** The pit whose label is beside it. */
  readonly cell?: Cell;
  /** Whose it is, as written. */
  readonly owner?: string;
}

/** A line, or one of the lists on a line. */
export interface Run {
  readonly counts: readonly Count[];
  /** Pit labels that are beside no count. */
  readonly labels: readonly Cell[];
  /** Names, and any other words that say nothing of a board. */
  readonly words: readonly string[];
  /** It has words of any kind, as a title or a score has. */
  readonly isCaptioned: boolean;
  readonly line: number;
}

export const ROW = 6;

const STORE_WORD = /^(stores?|mancalas?|kalahs?|home|bank|goal|scores?|almac[eé]n(es)?|marcador)$/;
const FILLER = /^(players?|jugador|pits?|houses|cups|row|side|hoyos?|fila|board|tablero|the|el|del?|stones?|piedras?)$/;
const TOKEN = /\b[ab][1-6](?![\p{L}\d])|\d+(?!\p{L}\d)|[\p{L}\d]+(?:'s)?/gu;
/** More than this between two counts, and they are in different lists. */
const BREAK = /[/;|\])}\p{L}-]/u;
const MOST_BREAKS = 4;

/** A count that no board can have. Periods and dashes may also just stand between counts. */
function faultIn(line: string): Parsed<never> | undefined {
  const negative = /(?:^|[ ,;([|])(-\d+)(?![-\d])/.exec(line)?.[1];
  if (negative && !/^-? ?\d+( -\d+)+$/.test(line.trim())) return refuse({ code: 'negative', text: excerpt(negative) });
  const fraction = /(?:^|[ ,;([|])(\d{0,9}\.\d{1,9})(?![.\d])/.exec(line)?.[1];
  return fraction ? refuse({ code: 'fraction', text: fraction }) : undefined;
}

const isNumber = ([text]: RegExpExecArray): boolean => /^\d+$/.test(text);
const isLabel = ([text]: RegExpExecArray): boolean => /^[ab][1-6]$/.test(text);
const cellNamed = ([text]: RegExpExecArray): Cell => cellOf(text[0] as Side, Number(text[1]) as Pit);

function runOf(tokens: readonly RegExpExecArray[], text: string, line: number): Run {
  const [numbers, labels] = [tokens.filter(isNumber), tokens.filter(isLabel)];
  const words = tokens
    .filter((token) => !isNumber(token) && !isLabel(token))
    .map(([word]) => word.replace(/'s$/, ''))
    .filter((word) => !STORE_WORD.test(word) && !FILLER.test(word));
  const isBoxed = ({ index, 0: digits }: RegExpExecArray): boolean =>
    /[([{<] {0,3}$/.test(text.slice(Math.max(index - 4, 0), index)) &&
    /^ {0,3}[)\]}>]/.test(text.slice(index + digits.length, index + digits.length + 4));
  const isAloneBoxed = numbers.filter(isBoxed).length === 1;

  const bars = numbers.slice(1).map(({ index }, place) => text.slice(numbers[place].index, index).includes('|'));
  const barred = numbers.length === ROW + 1 && bars.filter(Boolean).length === 1 ? bars.indexOf(true) : -1;

  const counts = numbers.map((number, place): Count => {
    const before = tokens[tokens.indexOf(number) - 1];
    const after = tokens[tokens.indexOf(number) + 1];
    // Before a first count that others follow, such a word is a title.
    const isNamed = before && STORE_WORD.test(before[0]) && (place > 0 || (after && !isNumber(after)));
    const isBarred = (barred === 0 && place === 0) || (barred === ROW - 1 && place === ROW);
    const label = labels.length === numbers.length ? labels[place] : before && isLabel(before) ? before : undefined;
    return {
      value: Math.min(Number(number[0]), Number.MAX_SAFE_INTEGER),
      from: number.index,
      to: number.index + number[0].length - 1,
      isStore: (isAloneBoxed && isBoxed(number)) || Boolean(isNamed) || isBarred,
      cell: label && cellNamed(label),
      owner: words.length === numbers.length ? words[place] : undefined,
    };
  });
  const loose = labels.map(cellNamed).filter((cell) => !counts.some((count) => count.cell === cell));
  return { counts, labels: loose, words, isCaptioned: tokens.length > numbers.length + labels.length, line };
}

/** A whole board on one line is cut where it has a slash, a bracket or a name, if it has only a few. */
function listsIn(tokens: readonly RegExpExecArray[], text: string): (readonly RegExpExecArray[])[] {
  const numbers = tokens.filter(isNumber);
  const ends = numbers.filter(
    ({ index, 0: digits }, place) =>
      place + 1 < numbers.length && BREAK.test(text.slice(index + digits.length, numbers[place + 1].index)),
  );
  if (numbers.length < 2 * ROW || ends.length > MOST_BREAKS) return [tokens];
  const cuts = ends.map((end) => tokens.indexOf(end) + 1);
  return [0, ...cuts].map((from, place) => tokens.slice(from, cuts[place]));
}

/** More numbers than any drawing has, with all its pits numbered. */
const MOST_NUMBERS = 80;

export function runsIn(text: string): Parsed<Run[]> {
  const total = text.match(/\b\d+\b/g)?.length ?? 0;
  if (total > MOST_NUMBERS) return refuse({ code: 'wrong-count', count: total });
  const runs: Run[] = [];
  for (const [line, written] of text.split('\n').entries()) {
    const tokens = [...written.matchAll(TOKEN)];
    const numbers = tokens.filter(isNumber);
    if (numbers.length >= ROW - 1) {
      const fault = faultIn(written);
      if (fault) return fault;
    }
    for (const list of listsIn(tokens, written)) {
      const counts = list.filter(isNumber);
      const between =
        counts.length >= ROW - 1 ? list.slice(list.indexOf(counts[0]), list.indexOf(counts[counts.length - 1])) : [];
      const stray = runOf(between, written, line).words.at(0);
      if (stray && !between.some(isLabel)) return refuse({ code: 'not-a-count', text: excerpt(stray) });
      if (list.length > 0) runs.push(runOf(list, written, line));
    }
  }
  return accept(runs);
}
