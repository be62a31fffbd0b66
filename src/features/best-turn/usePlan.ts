import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useSolver } from '../../browser/solver/useSolver';
import { formatPosition, formatRules } from '../../engine/core';
import type { Move, Position, Rules } from '../../engine/core';
import type { BestTurn } from '../../engine/solver/core';
import { playPits } from '../../engine/turns';
import type { Failed } from '../../state/controller';

/** The best turn, with the moves of it that are still to be played. */
export interface Plan extends BestTurn {
  readonly moves: readonly Move[];
}

/** A reader who follows a turn is not made to wait for another search at each move. */
export function usePlan(position: Position | undefined, rules: Rules): { plan?: Plan; failed?: Failed } {
  const [found, setFound] = useState<Plan & { rules: string }>();
  const [here, setting] = [position && formatPosition(position), formatRules(rules)];
  const plan = useMemo(() => {
    const at = found?.rules === setting ? found.moves.findIndex(({ before }) => formatPosition(before) === here) : -1;
    return found && at >= 0 ? { ...found, moves: found.moves.slice(at) } : undefined;
  }, [found, here, setting]);

  const task = useSolver(position && !plan ? { kind: 'bestTurn', position, rules } : undefined);
  const turn = task.status === 'done' ? task.value : undefined;
  useLayoutEffect(() => {
    if (turn && position) setFound({ ...turn, moves: playPits(position, turn.pits, rules), rules: formatRules(rules) });
  }, [turn, position, rules]);
  return { plan, failed: task.status === 'failed' ? task : undefined };
}
