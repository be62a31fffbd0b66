// A line is a game in few characters: its setup, a colon, and a character for each action.
import { formatLink, formatPosition, formatRules, parseLink, startingPosition } from '../../engine/core';
import type { Game } from '../../engine/core';

/** A1 to A6, B1 to B6, and the swap. */
const LETTERS = '123456abcdefs';
const MOVES = [...['a', 'b'].flatMap((side) => [1, 2, 3, 4, 5, 6].map((pit) => side + pit)), 'swap'];
const USUAL_SETUP = 'rules=standard';

/** The setup is link parameters, without those that a link takes for granted. */
export function packLine({ rules, start, actions }: Game): string {
  const isUsualStart = formatPosition(start) === formatPosition(startingPosition(rules.stones));
  const setup = isUsualStart ? formatRules(rules) : formatLink({ rules, start, actions: [] });
  const moves = actions.map((action) => (action.kind === 'swap' ? 'swap' : action.side + action.pit));
  return `${setup === USUAL_SETUP ? '' : setup}:${moves.map((move) => LETTERS[MOVES.indexOf(move)]).join('')}`;
}

export function linkOfLine(line: string): string {
  const [setup, letters] = line.split(':');
  return `${setup || USUAL_SETUP}&moves=${[...letters].map((letter) => MOVES[LETTERS.indexOf(letter)]).join('.')}`;
}

export function lineOfLink(link: string): string | undefined {
  const parsed = parseLink(link);
  return parsed.ok ? packLine(parsed.value) : undefined;
}

export function isLine(text: string): boolean {
  const setup = /^([^:]*):[1-6a-fs]*$/.exec(text)?.[1];
  return setup === '' || (setup !== undefined && parseLink(setup).ok);
}
