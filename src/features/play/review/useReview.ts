import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { address } from '../../../browser/address';
import { useLive } from '../../../browser/useLive';
import { useTask } from '../../../browser/useTask';
import type { Task } from '../../../browser/useTask';
import type { Slot } from '../../../state/address';
import { humansIn } from '../../../state/game/match';
import { formatMatch } from '../../../state/game/play';
import type { KalahMatch } from '../../../state/game/play';
import type { Highlight } from '../../../tutor/highlight';
import type { Valuation } from '../../../tutor/review';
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

const MOMENT: Slot<number> = { name: 'review', schema: v.number() };

/** The review has an entry of its own in the history, so that Back returns to the result. */
function show(at?: number): void {
  if (at === undefined || address.recall(MOMENT) === undefined) address.push({}, true);
  address.remember(MOMENT, at);
}

/** The reader's best move is found as a game ends. The rest is worked out while they look at it. */
export function useReview(match: KalahMatch, isFinished: boolean): Reviewing {
  const asked = useLive(() => address.recall(MOMENT), undefined);
  const at = isFinished ? asked : undefined;

  const [done, setDone] = useState(0);
  const subject = isFinished ? formatMatch({ ...match, hasStopped: false }, match.game) : undefined;
  const highlight = useTask(subject, (_, signal) => highlightOf(match.game, humansIn(match), signal));
  const valuation = useTask(highlight.status === 'done' ? subject : undefined, (_, signal) =>
    valueGame(match.game, humansIn(match), signal, setDone),
  );
  return { highlight, valuation, done, at, show };
}
