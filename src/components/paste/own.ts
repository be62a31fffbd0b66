// The site's own text, among whatever was pasted around it: a link, a position in notation, or "Copy as text".
import { SWITCHES, formatLink, namesGame, parseLink, parsePosition } from '../../engine/core';
import type { Parsed, Position } from '../../engine/core';
import { accept } from '../../engine/notation/text';

/** Where something is in a text. */
export interface Found<Value> {
  readonly value: Value;
  readonly from: number;
  readonly to: number;
}

/** Code has `=` too, but a list or a space follows it there. Mail may break a link across lines. */
const LINK = new RegExp(
  `(https?://|\\b(position|moves|rules|${SWITCHES.join('|')})(=(?![ [(])|%3d))[^\\s>]*(\\n[\\w.%&=;+-]+(?![^\\s>,)])){0,200}`,
  'gi',
);
/** A line that starts with a parameter, counts or moves is surely the rest of a link. A time is not. */
const REST_OF_LINK = /^(?!\d\d?\.\d\d$)(&|[^\s:]*=|[-\dab]*\.[\dab]\d?\b)/i;

/** Mail may wrap a link in another. */
function queryIn(link: string): string | undefined {
  const queryOf = (text: string): string => text.replace(/^[^?=]*\?/, '').replace(/#.*/s, '');
  return [queryOf(link), ...[...new URLSearchParams(queryOf(link)).values()].map(queryOf)].find(namesGame);
}

/** The query of the first link that names a game, with as many of the next lines as belong to it. */
export function linkIn(text: string): Found<string> | undefined {
  for (const { 0: written, index: from } of text.matchAll(LINK)) {
    const lines = written.split('\n');
    const upTo = (count: number): string => queryIn(lines.slice(0, count).join('')) ?? '';
    const gameAt = (count: number): string | undefined => {
      const link = parseLink(upTo(count));
      return upTo(count) && link.ok ? formatLink(link.value) : undefined;
    };
    let count = lines.length;
    while (count > 1 && !REST_OF_LINK.test(lines[count - 1]) && [undefined, gameAt(count - 1)].includes(gameAt(count)))
      count--;
    if (upTo(count)) return { value: upTo(count), from, to: from + lines.slice(0, count).join('\n').length };
  }
  return undefined;
}

/** A count too few or too many is still the notation, and its mistake. */
const NOTATION = /(^|[^\d.-])(\d{1,9}(?:\.\d{1,9}){4,8} ?- ?\d{1,9}(?:\.\d{1,9}){4,8}(-[a-z]+\b)?)(?![\d-]|\.\d)/i;

/** `turn` is absent if the text leaves it out. */
type OwnBoard = Parsed<Partial<Position> & Pick<Position, 'board'>>;

export function notationIn(text: string): Found<OwnBoard> | undefined {
  const found = NOTATION.exec(text);
  if (!found) return undefined;
  const [whole, before, written, turn] = found;
  const parsed = parsePosition(written);
  const value = parsed.ok && !turn ? accept({ board: parsed.value.board }) : parsed;
  return { value, from: found.index + before.length, to: found.index + whole.length };
}

const DRAWING = /B([16])(?:\s+B\d){5}((?:\s+\d+){6}\s+\[\d+\]\s+\[\d+\](?:\s+\d+){6})(?:\s+A\d){6}/;

export function drawingIn(text: string): Found<OwnBoard> | undefined {
  const found = DRAWING.exec(text);
  if (!found) return undefined;
  const counts = found[2].match(/\d+/g) ?? [];
  const [far, stores, near] = [counts.slice(0, 6), counts.slice(6, 8), counts.slice(8)];
  // In a mirror, each line runs the other way.
  (found[1] === '1' ? [stores, near] : [far]).forEach((line) => line.reverse());
  const parsed = parsePosition([...near, stores[1], ...far, stores[0]].join(' '));
  return {
    value: parsed.ok ? accept({ board: parsed.value.board }) : parsed,
    from: found.index,
    to: found.index + found[0].length,
  };
}
