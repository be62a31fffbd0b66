import type { Game } from '../game';
import { startingPosition } from '../position';
import { SWITCHES } from '../rules';
import { parseMoves } from './moves';
import { parsePosition } from './position';
import { readParameter, readQuery } from './query';
import { parseRules } from './rules';
import { accept } from './text';
import type { Parsed } from './text';

/** Whether a query string says anything about a game. If not, a page is free to use saved settings. */
export function namesGame(search: string): boolean {
  const query = readQuery(search);
  return ['position', 'moves', 'rules', ...SWITCHES].some((name) => query.has(name));
}

export function parseLink(search: string): Parsed<Game> {
  const rules = parseRules(search);
  if (!rules.ok) return rules;

  const query = readQuery(search);
  const position = readParameter(query, 'position');
  if (!position.ok) return position;
  const start =
    position.value === undefined ? accept(startingPosition(rules.value.stones)) : parsePosition(position.value);
  if (!start.ok) return start;

  const moves = readParameter(query, 'moves');
  if (!moves.ok) return moves;
  const actions = parseMoves(moves.value ?? '');
  return actions.ok ? accept({ rules: rules.value, start: start.value, actions: actions.value }) : actions;
}
