// Finding a link in whatever was pasted around it.
import type { Game } from '../../../engine/game';
import { namesGame, parseLink } from '../../../engine/notation/link';
import { splitMoves } from '../../../engine/notation/moves';
import { readQuery } from '../../../engine/notation/query';
import { refuse, tidy } from '../../../engine/notation/text';
import type { Parsed } from '../../../engine/notation/text';
import { SWITCHES } from '../../../engine/rules';

/** Code has `=` too, but a list or a space follows it there. */
const LINK = new RegExp(`://|\\b(position|moves|rules|${SWITCHES.join('|')})(=(?![ [(])|%3d)`, 'i');
/** A line that starts with a parameter, counts or moves is surely the rest of a link. */
const REST_OF_LINK = /^(&|[^\s:]*=|[-\dab]*\.[\dab]\d?\b)/i;
/** More than mail makes of the longest link. */
const MOST_LINES = 200;

export const hasLink = (text: string): boolean => LINK.test(text);

/** A link's game with only its first `count` moves, so that a later word that is no move does not refuse it. */
export function parseLinkUpTo(search: string, count: number): Parsed<Game> {
  const shorten = (moves: string): string => splitMoves(tidy(moves)).slice(0, count).join('.');
  const pairs = [...readQuery(search)].flatMap(([name, values]) =>
    values.map((value) => [name, name === 'moves' ? shorten(value) : value]),
  );
  return parseLink(String(new URLSearchParams(pairs)));
}

/** Mail breaks a link across lines, but never with a blank one. A signature may follow on the very next line. */
export function linkIn(text: string): Parsed<Game> {
  for (const paragraph of text.replace(/\r\n?/g, '\n').split(/\n\s*\n/)) {
    const all = paragraph.split('\n');
    const lines = all.slice(
      Math.max(
        all.findIndex((line) => LINK.test(line)),
        0,
      ),
    );
    let link: Parsed<Game> | undefined;
    for (let count = lines.length; count > 0; count = Math.min(count - 1, MOST_LINES)) {
      const search = searchIn(lines.slice(0, count).join(''));
      if (!search) break;
      link = parseLink(search);
      if (link.ok || REST_OF_LINK.test(lines[count - 1])) break;
    }
    if (link) return link;
  }
  return refuse({ code: 'no-position' });
}

/** The query that names a game. Mail may set a link in a sentence, or wrap it in another. */
function searchIn(line: string): string | undefined {
  const queryOf = (link: string): string => link.replace(/^[^?=]*\?/, '').replace(/#.*/s, '');
  const search = queryOf(/https?:\/\/[^\s>]+/i.exec(line)?.[0] ?? line);
  return [search, ...[...new URLSearchParams(search).values()].map(queryOf)].find(namesGame);
}
