import { askSolver } from '../../../browser/solver/client';
import { replay } from '../../../engine/core';
import type { Game, Person } from '../../../engine/core';
import type { PitValue } from '../../../tutor/coach';
import { findHighlight } from '../../../tutor/highlight';
import type { Highlight } from '../../../tutor/highlight';
import { turningPoints } from '../../../tutor/review';
import type { Valuation } from '../../../tutor/review';
import { saveValuation, savedValuation } from './record';

/** With the book, enough to solve all but a few early moves. */
const NODES_A_MOVE = 250_000;
/** A turning point is set as an exercise, so it is searched again with all that the worker allows. */
const NODES_A_TURNING_POINT = 8_000_000;
const MOST_SECOND_LOOKS = 4;

export function highlightOf(
  game: Game,
  people: readonly Person[],
  signal: AbortSignal,
): Promise<Highlight | undefined> {
  const saved = savedValuation(game);
  return findHighlight(
    game,
    people,
    async ({ before: position }, index) =>
      saved?.[index] ?? askSolver({ kind: 'valueMoves', position, rules: game.rules, nodes: NODES_A_MOVE }, signal),
  );
}

/** Values every pit at every move, unless that was done before. */
export async function valueGame(
  game: Game,
  people: readonly Person[],
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Valuation> {
  const { steps } = replay(game);
  const saved = savedValuation(game);
  if (saved?.length === steps.length) return saved;

  const valueStep = async (index: number, nodes: number): Promise<PitValue[]> => {
    const position = steps[index].move?.before;
    return position ? askSolver({ kind: 'valueMoves', position, rules: game.rules, nodes }, signal) : [];
  };
  const valuation: PitValue[][] = [];
  for (const index of steps.keys()) {
    onProgress(index);
    valuation.push(await valueStep(index, NODES_A_MOVE));
  }

  for (const looked = new Set<number>(); looked.size < MOST_SECOND_LOOKS;) {
    const points = turningPoints(game, valuation, people);
    const doubt = points.find(({ index, isProved }) => !isProved && !looked.has(index));
    if (!doubt) break;
    looked.add(doubt.index);
    valuation[doubt.index] = await valueStep(doubt.index, NODES_A_TURNING_POINT);
  }
  saveValuation(game, valuation);
  return valuation;
}
