// Questions for a worker, and its answers.
import { CodeNotLoaded } from './download';

type Reply<Answer> = { readonly answer: Answer } | { readonly error: string };

/** Far longer than the largest budget takes on a slow phone. */
export const PATIENCE_MS = 45_000;

/** Rejects with the signal's reason when aborted, and with an Error when the worker fails. */
export type Ask<Question, Answer> = (question: Question, signal?: AbortSignal) => Promise<Answer>;

/** Puts one question to an idle worker. */
async function exchange<Answer>(worker: Worker, question: unknown, signal?: AbortSignal): Promise<Answer> {
  const listening = new AbortController();
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<Answer>((resolve, reject) => {
    const fail = (why: string): void => reject(new Error(`The worker failed: ${why}`));
    const until = { signal: listening.signal };
    const onReply = ({ data }: MessageEvent<Reply<Answer>>): void =>
      'error' in data ? fail(data.error) : resolve(data.answer);
    worker.addEventListener('message', onReply, until);
    worker.addEventListener(
      'error',
      (event) => (event.message ? fail(event.message) : reject(new CodeNotLoaded('The worker did not load'))),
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
export function createClient<Question, Answer>(startWorker: () => Worker): Ask<Question, Answer> {
  let worker: Worker | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function ask(question: Question, signal?: AbortSignal): Promise<Answer> {
    signal?.throwIfAborted();
    try {
      return await exchange<Answer>((worker ??= startWorker()), question, signal);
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
    return answer;
  };
}
