import { useState } from 'preact/hooks';
import { pushAddress, readAddress, remember } from '../../../browser/address';
import { useFromAddress } from '../../../browser/address/useAddress';
import { useTask } from '../../../browser/useTask';
import type { Task } from '../../../browser/useTask';
import type { Highlight } from '../../../tutor/highlight';
import type { Valuation } from '../../../tutor/review';
import { formatMatch, humansIn } from '../match';
import type { Match } from '../match';
import { highlightOf, valueGame } from './valuing';

export interface Reviewing {
  readonly highlight: Task<Highlight | undefined>;
  readonly valuation: Task<Valuation>;
  /** How many moves have been valued. */
  readonly done: number;
  /** The moment on show, while the review is open. */
  readonly at?: number;
  /** With no moment, back to the result. */
  readonly show: (at?: number) => void;
}

/** The review has an entry of its own in the history, so that Back returns to the result. */
function show(at?: number): void {
  const { review, ...memory } = readAddress().memory;
  if (at !== undefined && review !== undefined) remember({ review: at });
  else pushAddress({ memory: { ...memory, review: at } });
}

/** The reader's best move is found as a game ends. The rest is worked out while they look at it. */
export function useReview(match: Match, isFinished: boolean): Reviewing {
  const asked = useFromAddress(({ memory }) => memory.review);
  const at = isFinished && typeof asked === 'number' ? asked : undefined;

  const [done, setDone] = useState(0);
  const subject = isFinished ? formatMatch({ ...match, hasStopped: false }, match.game) : undefined;
  const highlight = useTask(subject, (_, signal) => highlightOf(match.game, humansIn(match), signal));
  const valuation = useTask(highlight.status === 'done' ? subject : undefined, (_, signal) =>
    valueGame(match.game, humansIn(match), signal, setDone),
  );
  return { highlight, valuation, done, at, show };
}
