import type { Game } from '../game';
import { namesGame, parseLink } from './link';
import { parseMoves, splitMoves } from './moves';
import { parsePosition } from './position';
import { readQuery } from './query';
import { accept, readTidied, refuse, tidy } from './text';
import type { Parsed } from './text';

const LINK = /=|%3d|:\/\//i;
/** A line that starts with a parameter, counts or moves is surely the rest of a link. */
const REST_OF_LINK = /^(&|[^\s:]*=|[-\dab]*\.[\dab]\d?\b)/i;
/** More than mail makes of the longest link. */
const MOST_LINES = 200;

/**
 * Whatever someone pastes: a link, a position, moves, or a position and then moves.
 * A link says everything. The others take what they leave out from `current`.
 */
export function parsePasted(text: string, current: Game): Parsed<Game> {
  return readTidied(text, (tidied) => {
    if (LINK.test(tidied)) return linkIn(text);
    const firstMove = tidied.search(/(^1[.: ]+|\b)([ab]\d|swap)/m);
    const [before, after] = firstMove < 0 ? [tidied, ''] : [tidied.slice(0, firstMove), tidied.slice(firstMove)];

    const start = firstMove === 0 ? accept(current.start) : parsePosition(withoutWords(before));
    if (!start.ok) return start;
    const actions = parseMoves(after);
    return actions.ok ? accept({ rules: current.rules, start: start.value, actions: actions.value }) : actions;
  });
}

/** A link's game with only its first `count` moves, so that a later word that is no move does not refuse it. */
export function parseLinkUpTo(search: string, count: number): Parsed<Game> {
  const shorten = (moves: string): string => splitMoves(tidy(moves)).slice(0, count).join('.');
  const pairs = [...readQuery(search)].flatMap(([name, values]) =>
    values.map((value) => [name, name === 'moves' ? shorten(value) : value]),
  );
  return parseLink(String(new URLSearchParams(pairs)));
}

/** A position as people write one out: rows headed "A:" and "B:" in either order, and then "B to move". */
function withoutWords(written: string): string {
  const trim = (part: string): string => part.replace(/[\s.,;/|-]+$/, '');
  const text = trim(written.replace(/\b(player|jugador) /g, ''))
    .replace(/\b([ab]) (moves|plays|to move|to play|juega|mueve)$/, '$1')
    .replace(/\b(juega|mueve|le toca al?) (el )?([ab])$/, '$3');
  const [, first, one, second, other, turn] = /^([ab]) ?:([^a-z]+)([ab]) ?:([^a-z]+)([a-z]*)$/.exec(text) ?? [];
  if (first === second) return text;
  return [...(first === 'a' ? [one, other] : [other, one]).map(trim), turn].join('\n');
}

/** Mail breaks a link across lines, but never with a blank one. A signature may follow on the very next line. */
function linkIn(text: string): Parsed<Game> {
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
