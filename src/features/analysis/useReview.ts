import { useEffect, useState } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { useTask } from '../../browser/useTask';
import type { Task } from '../../browser/useTask';
import { searchIn, valuationOf } from '../../components/review/valuing';
import { formatLink } from '../../engine/core';
import type { Person } from '../../engine/core';
import { isMainFinished, isOnMain, mainGame } from '../../state/analysis/analysis';
import type { Analysis, AnalysisRequest } from '../../state/analysis/analysis';
import { SEATS } from '../../state/game/match';
import { momentsOf } from '../../tutor/review';
import type { Moment } from '../../tutor/review';
import type { Valuation } from '../../tutor/review/valuation';
import type { TryIt } from './TryIt';

export interface Review {
  readonly valuation: Valuation;
  readonly moments: readonly Moment[];
  /** It brings all of the exercises' code, so it is fetched with the review and not with the page. */
  readonly TryIt: typeof TryIt;
}

export interface Reviewing {
  readonly task: Task<Review>;
  /** How many moves have been valued. */
  readonly done: number;
}

/** Between two friends, or for an onlooker, both sides' moves are reviewed. */
const reviewedIn = ({ seat, saved }: Analysis): readonly Person[] =>
  seat && saved?.opponent !== 'friend' ? [seat] : SEATS;

/** Reviews the main line, once its tab has been opened. From the game's end it then goes to the first moment. */
export function useReview(state: Analysis, ask: (request: AnalysisRequest) => void): Reviewing {
  const [done, setDone] = useState(0);
  const people = reviewedIn(state);
  const subject = isMainFinished(state) ? `${formatLink(mainGame(state))} ${people}` : undefined;
  const [wanted, setWanted] = useState<string>();
  if (state.tab === 'review' && wanted !== subject) setWanted(subject);

  const task = useTask(wanted === subject ? subject : undefined, async (_, signal) => {
    const game = mainGame(state);
    const [valuation, { TryIt }] = await Promise.all([valuationOf(game, people, signal, setDone), import('./TryIt')]);
    return { valuation, TryIt, moments: await momentsOf(game, valuation, people, searchIn(game, signal)) };
  });

  const first = task.status === 'done' && state.tab === 'review' ? task.value.moments.at(0) : undefined;
  const start = useEffectEvent(() => {
    const [line] = state.lines;
    if (first && isOnMain(state) && state.at === line.length) ask({ kind: 'goTo', line, at: first.index });
  });
  useEffect(() => start(), [first]);
  return { task, done };
}
