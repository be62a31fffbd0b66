// Puzzles from the reader's own games. An id is the board as a line, with the best pits in place of its moves.
import { parseLink } from '../../engine/core';
import { linkOfLine, packLine } from '../../storage/records/line';
import type { Exercise } from '../../tutor';
import { slipsIn } from '../../tutor/review/slips';
import { bestPits } from '../../tutor/review/valuation';
import { savedValuation } from '../analysis/reviews';
import { savedGames } from '../game/saving';

export function ownPuzzle(id: string): Exercise | undefined {
  const parsed = /^[^:]*:[1-6]+$/.test(id) ? parseLink(linkOfLine(id)) : undefined;
  if (!parsed?.ok) return undefined;
  const { rules, start, actions } = parsed.value;
  const pits = actions.flatMap((action) => (action.kind === 'sow' ? action.pit : []));
  return { id, rules, position: start, goal: { kind: 'best', pits } };
}

/** The costliest proved slip, not yet asked, of the latest reviewed game that has one. */
export function ownPuzzleId(asked: readonly string[]): string | undefined {
  // When two play on one device, either of them may be the reader.
  for (const { line, seat } of savedGames('kalah').filter(({ opponent }) => opponent !== 'friend')) {
    const valuation = savedValuation(line);
    const game = valuation && parseLink(linkOfLine(line));
    if (!valuation || !game?.ok) continue;
    const { rules } = game.value;
    const id = slipsIn(game.value, valuation, [seat])
      .filter(({ isProved }) => isProved)
      .sort((one, other) => other.best - other.got - (one.best - one.got))
      .map(
        ({ move, index }) => packLine({ rules, start: move.before, actions: [] }) + bestPits(valuation[index]).join(''),
      )
      .find((each) => !asked.includes(each));
    if (id) return id;
  }
  return undefined;
}
