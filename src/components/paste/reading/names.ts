// The words that people use for the two sides, and for whose turn it is.
import type { Side } from '../../../engine/board';

const NAMES: Readonly<Record<Side, readonly string[]>> = {
  a: 'a pa south sur s bottom abajo you your me my mine yo tú tu mi human'.split(' '),
  b: 'b pb north norte n top arriba them their theirs opponent rival computer computadora cpu ai bot'.split(' '),
};

export const sideNamed = (name = ''): Side | undefined =>
  NAMES.a.includes(name) ? 'a' : NAMES.b.includes(name) ? 'b' : undefined;

const NAME = '(?:(?:el |player |jugador )+)?(\\p{L}{1,20})';
const NOT_A_MOVE = '(?![\\p{L}\\d]| {0,3}[:=]| \\d)';
const TURNS = [
  // A program's prompt, which nobody has answered yet.
  `^[^\\p{L}\\d\\n]{0,9}${NAME}[,:]? (?:it's your|your|choose|pick|select|enter|move|elige)\\b[^\\d\\n]{0,40}(?:\\d ?(?:-|to) ?\\d{1,2}[^\\d\\n]{0,9})?$`,
  `(?:^|[^\\p{L}\\d'])${NAME}(?: player)?(?:'s)? (?:turn|to move|to play|to go|moves|plays|(?:is )?next|juega|mueve)${NOT_A_MOVE}`,
  `(?:^|[^\\p{L}\\d'])(?:(?:player )?(your|my|their|\\p{L}{1,20}(?='s))(?:'s)? (?:move|go))${NOT_A_MOVE}`,
  `\\b(?:turn|next|to move|to play|current player|turno del?|turno|juega|mueve|le toca al?)[ :=']{1,12}${NAME}${NOT_A_MOVE}`,
].map((pattern) => new RegExp(pattern, 'gmu'));
const OVER = /\b(game over|fin de la partida)\b/;

/** Takes a phrase such as "B's turn" out of a text. `mover` is the name in it, or `end`. */
export function takeTurn(text: string): { rest: string; mover?: string } {
  const found = TURNS.flatMap((pattern) => [...text.matchAll(pattern)]);
  // A name of the reader's own counts only if it heads a row too.
  const phrase = found.find(([, name]) => sideNamed(name)) ?? found.find(([, name]) => text.split(name).length > 2);
  if (!phrase) return OVER.test(text) ? { rest: text.replace(OVER, ''), mover: 'end' } : { rest: text };
  const blank = phrase[0].replace(/[\p{L}':=]|\d.*/gu, (part) => ' '.repeat(part.length));
  return { rest: text.slice(0, phrase.index) + blank + text.slice(phrase.index + blank.length), mover: phrase[1] };
}
