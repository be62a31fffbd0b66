import { askSolver } from '../../browser/solver/client';
import type { Thinker } from '../../state/analysis/activity';

/** Searches in the worker, and gives up when the effort's time is over. */
export const think: Thinker = async ({ milliseconds, ...question }, signal) => {
  const started = performance.now();
  const searching = new AbortController();
  const stop = (): void => searching.abort();
  const timer = milliseconds === undefined ? undefined : setTimeout(stop, milliseconds);
  signal.addEventListener('abort', stop);
  try {
    const evaluation = await askSolver({ kind: 'evaluate', ...question }, searching.signal);
    return { evaluation, time: performance.now() - started };
  } catch (error) {
    // A deeper search that fails leaves the answer that is there.
    if (milliseconds === undefined) throw error;
    return { time: milliseconds };
  } finally {
    clearTimeout(timer);
  }
};
