import { CodeNotLoaded } from '../download';
import type { Finding, Question, Reply } from './protocol';

/** Far longer than the largest budget takes on a slow phone. */
export const PATIENCE_MS = 45_000;

/** Rejects with the signal's reason when aborted, and with an Error when the worker fails. */
export type AskSolver = <Asked extends Question>(
  question: Asked,
  signal?: AbortSignal,
) => Promise<Finding<Asked['kind']>>;

/** Puts one question to an idle worker. */
async function exchange(worker: Worker, question: Question, signal?: AbortSignal): Promise<Finding> {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Finding>((resolve, reject) => {
    const fail = (why: string): void => reject(new Error(`The solver failed: ${why}`));
    const until = { signal: listening.signal };
    const onReply = ({ data }: MessageEvent<Reply>): void =>
      'error' in data ? fail(data.error) : resolve(data.answer);
    worker.addEventListener('message', onReply, until);
    worker.addEventListener(
      'error',
      (event) => (event.message ? fail(event.message) : reject(new CodeNotLoaded('The solver did not load'))),
      until,
    );
    signal?.addEventListener('abort', () => reject(signal.reason), until);
    timer = setTimeout(() => fail('it did not answer'), PATIENCE_MS);
    worker.postMessage(question);
  }).finally(() => {
    listening.abort();
    clearTimeout(timer);
  });
}

/** Questions are answered in turn by one worker, which starts with the first of them. */
export function createSolverClient(startWorker: () => Worker): AskSolver {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function ask(question: Question, signal?: AbortSignal): Promise<Finding> {
    signal?.throwIfAborted();
    try {
      return await exchange((worker ??= startWorker()), question, signal);
    } catch (error) {
      // A busy worker cannot read a message, so ending it is the only way to cancel. Its reply can then never arrive.
      worker?.terminate();
      worker = undefined;
      throw error;
    }
  }

  return (question, signal) => {
    const answer = queue.then(() => ask(question, signal));
    queue = answer.catch(() => undefined);
    return answer as Promise<Finding<(typeof question)['kind']>>;
  };
}

export const askSolver: AskSolver = createSolverClient(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);
