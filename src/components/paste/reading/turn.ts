import type { Position } from '../../../engine/core';
import { headingsIn } from './moves';
import { linesOf } from './tokens';
import type { Token } from './tokens';

/** These match a line's tokens, with `@` for the name of a side. */
const PHRASES = [
  /(player |jugador )?@ (player )?(it's your turn|turn|to (move|play|go)|moves|plays|goes next|(is )?next|move|go|juega|mueve)(?! ((a )?(pit|hole|hoyo) )?\d)/,
  /(turn|next|to (move|play)|current player|turno( del?)?|juega|mueve|le toca al?|[▶►→]) (player |jugador |el )*@(?! \d+$)/,
  /^@ (choose|pick|select|enter|elige) \D*(\d \d+)?$/,
];

function phraseIn(line: readonly Token[]): Token[] | undefined {
  for (const named of line.filter(({ side }) => side).slice(-4)) {
    const words = line.map((token) => (token === named ? '@' : token.text.replace(/[ ’]/g, "'"))).join(' ');
    const found = PHRASES.map((phrase) => phrase.exec(words)).find(Boolean);
    const from = found ? words.slice(0, found.index).split(' ').length - 1 : 0;
    if (found) return [named, ...line.slice(from, from + found[0].split(' ').length)];
  }
  return undefined;
}

/** Who the text says is to move, and the words that say so. */
export function turnIn(tokens: readonly Token[]): { turn?: Position['turn']; said: readonly Token[] } {
  const lines = linesOf(tokens);
  const over = lines.find((line) => /^(game over|fin de la partida|end)$/.test(line.map(({ text }) => text).join(' ')));
  if (over) return { turn: 'end', said: over };
  const phrase = lines.map(phraseIn).findLast(Boolean);
  if (phrase) return { turn: phrase[0].side, said: phrase };
  // A last lone letter, unless it is one of a pair that names the rows, or a move.
  const letters = tokens.filter(({ text }) => /^[ab]$/.test(text));
  const last =
    letters.length % 2 === 1 && headingsIn(tokens).length === 0 && letters.at(-1) === tokens.at(-1)
      ? letters.slice(-1)
      : [];
  return { turn: last[0]?.side, said: last };
}
