import type { Game } from '../game';
import { namesGame, parseLink } from './link';
import { parseMoves } from './moves';
import { parsePosition } from './position';
import { accept, readTidied, refuse } from './text';
import type { Parsed } from './text';

/**
 * Whatever someone pastes: a link, a position, moves, or a position and then moves.
 * A link says everything. The others take what they leave out from `current`.
 */
export function parsePasted(text: string, current: Game): Parsed<Game> {
  return readTidied(text, (tidied) => {
    if (/=|%3d|:\/\//.test(tidied)) {
      const search = searchIn(text);
      return search ? parseLink(search) : refuse({ code: 'no-position' });
    }
    const firstMove = tidied.search(/(^1[.: ]+|\b)([ab]\d|swap)/m);
    const [before, after] = firstMove < 0 ? [tidied, ''] : [tidied.slice(0, firstMove), tidied.slice(firstMove)];

    const start = firstMove === 0 ? accept(current.start) : parsePosition(before.replace(/[\s/|-]+$/, ''));
    if (!start.ok) return start;
    const actions = parseMoves(after);
    return actions.ok ? accept({ rules: current.rules, start: start.value, actions: actions.value }) : actions;
  });
}

/** The query that names a game. Mail may set a link in a sentence, break it across lines, or wrap it in another. */
function searchIn(text: string): string | undefined {
  const queryOf = (link: string): string => link.replace(/^[^?=]*\?/, '').replace(/#.*/s, '');
  const joined = text.replace(/[\r\n]/g, '');
  const search = queryOf(/https?:\/\/[^\s>]+/i.exec(joined)?.[0] ?? joined);
  return [search, ...[...new URLSearchParams(search).values()].map(queryOf)].find(namesGame);
}
