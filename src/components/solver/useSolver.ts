import { useEffect, useState } from 'preact/hooks';
import { askSolver } from './client';
import type { Finding, Kind, Question } from './protocol';

export type Solving<Asked extends Kind> =
  | { readonly status: 'idle' | 'thinking' }
  | { readonly status: 'answered'; readonly answer: Finding<Asked> }
  | { readonly status: 'failed'; readonly retry: () => void };

/**
 * The answer to the current question, never to an earlier one. Questions are compared by content, so one can be
 * built afresh on each render. With no question, nothing is loaded.
 */
export function useSolver<Asked extends Question>(question: Asked | undefined): Solving<Asked['kind']> {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ key: string; solving: Solving<Asked['kind']> }>();
  const key = JSON.stringify([question, attempt]);

  useEffect(() => {
    if (!question) return;
    const asking = new AbortController();
    const settle = (solving: Solving<Asked['kind']>): void => {
      if (!asking.signal.aborted) setLatest({ key, solving });
    };
    askSolver(question, asking.signal).then(
      (answer) => settle({ status: 'answered', answer }),
      () => settle({ status: 'failed', retry: () => setAttempt(attempt + 1) }),
    );
    return () => asking.abort();
  }, [key]);

  if (!question) return { status: 'idle' };
  return latest?.key === key ? latest.solving : { status: 'thinking' };
}
