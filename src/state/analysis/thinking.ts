// How long the solver thinks about a board, and what is kept of its answers.
import type { Evaluation } from '../../engine/solver/evaluate';

export interface Finding {
  /** The board that it is about. */
  readonly key: string;
  readonly evaluation: Evaluation;
  /** How many searches there have been, and how many milliseconds they took. */
  readonly searches: number;
  readonly time: number;
}

/** The first takes about a second on a phone. */
const NODES_A_SEARCH = [1_000_000, 8_000_000, 40_000_000];
const THINKING_MS = 20_000;

export interface Effort {
  readonly nodes: number;
  /** The first search is always waited for. */
  readonly milliseconds?: number;
}

/** The next search, unless the values are exact or the time is up. */
export function nextEffort(finding?: Finding): Effort | undefined {
  if (!finding) return { nodes: NODES_A_SEARCH[0] };
  const { evaluation, searches, time } = finding;
  const nodes = NODES_A_SEARCH.at(searches);
  const isExact = searches > 0 && evaluation.turn.exact && evaluation.values.every(({ exact }) => exact);
  return nodes && !isExact && time < THINKING_MS ? { nodes, milliseconds: THINKING_MS - time } : undefined;
}

/** The reader may be copying the turn to another board, so a deeper search replaces it only for a better one. */
function keepingTurn({ turn: shown }: Evaluation, deeper: Evaluation): Evaluation {
  const { values, turn } = deeper;
  const isAsGood = values.some(({ pit, margin }) => pit === shown.pits[0] && margin === turn.margin);
  const isSameEnd = turn.margin === shown.margin && (shown.exact || !turn.exact);
  const isKept = isAsGood && (isSameEnd || shown.pits.length === 1);
  return isKept ? { values, turn: { ...turn, pits: shown.pits } } : deeper;
}

/** What is left of a turn once its first `count` pits are played, so that the next taps need no search. */
export function restOf({ evaluation: { turn } }: Finding, count: number, key: string): Finding | undefined {
  const evaluation = { values: [], turn: { ...turn, pits: turn.pits.slice(count) } };
  return count < turn.pits.length ? { key, evaluation, searches: 0, time: 0 } : undefined;
}

/** An answer with no evaluation is that of a search that ran out of time. */
export function withFinding(
  before: Finding | undefined,
  { key, evaluation, time }: Pick<Finding, 'key' | 'time'> & { readonly evaluation?: Evaluation },
): Finding | undefined {
  if (before?.key !== key) return evaluation && { key, evaluation, searches: 1, time };
  if (!evaluation) return { ...before, time: THINKING_MS };
  return {
    key,
    evaluation: keepingTurn(before.evaluation, evaluation),
    searches: before.searches + 1,
    time: before.time + time,
  };
}
