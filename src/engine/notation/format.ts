// Writing links. It is apart from reading them, which a page that only links to the referee need not load.
import type { Action, Game } from '../game';
import { formatPosition } from '../position';
import { nearestPreset, settingOf } from '../rules';
import type { Rules } from '../rules';

export function formatMoves(actions: readonly Action[]): string {
  return actions.map((action) => (action.kind === 'swap' ? 'swap' : `${action.side}${action.pit}`)).join('.');
}

/** The nearest preset and the switches that differ from it, as in `rules=vying&stones=4`. */
export function formatRules(rules: Rules): string {
  const { preset, changes } = nearestPreset(rules);
  return [`rules=${preset}`, ...changes.map((name) => `${name}=${settingOf(rules, name)}`)].join('&');
}

/** A game as a query string, without the `?`. */
export function formatLink({ rules, start, actions }: Game): string {
  const moves = actions.length > 0 ? `&moves=${formatMoves(actions)}` : '';
  return `position=${formatPosition(start)}&${formatRules(rules)}${moves}`;
}
