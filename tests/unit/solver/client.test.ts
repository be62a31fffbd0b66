import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PATIENCE_MS, createClient } from '../../../src/browser/workers';

class FakeWorker extends EventTarget {
  questions = [];
  terminate = vi.fn();
  postMessage = (question) => this.questions.push(question);
  reply = (data) => this.dispatchEvent(new MessageEvent('message', { data }));
}

let workers, ask;
const settle = () => vi.advanceTimersByTimeAsync(0);

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  ask = createClient(() => workers[workers.push(new FakeWorker()) - 1]);
});
afterEach(() => vi.useRealTimers());

test('one worker starts with the first question and answers them in turn', async () => {
  expect(workers).toEqual([]);
  const answers = Promise.all([ask('one'), ask('two')]);
  await settle();
  expect(workers[0].questions).toEqual(['one']);
  workers[0].reply({ answer: 1 });
  await settle();
  workers[0].reply({ answer: 2 });
  expect(await answers).toEqual([1, 2]);
  expect(workers).toHaveLength(1);
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['fails to load', (worker) => worker.dispatchEvent(new Event('error')), 'did not load'],
  ['throws', (worker) => worker.reply({ error: 'The game is over' }), 'The game is over'],
  ['never answers', () => vi.advanceTimersByTime(PATIENCE_MS), 'did not answer'],
  ['is busy with a cancelled question', (_, asking) => asking.abort(), 'aborted'],
])('a worker that %s is replaced, and its late reply is dropped', async (_, goWrong, message) => {
  const asking = new AbortController();
  const first = expect(ask('one', asking.signal)).rejects.toThrow(message);
  const second = ask('two');
  await settle();
  goWrong(workers[0], asking);
  await first;
  await settle();
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[0].reply({ answer: 'stale' });
  workers[1].reply({ answer: 2 });
  expect(await second).toBe(2);
});

test('a question cancelled while it waits is never sent, and disturbs no other', async () => {
  const asking = new AbortController();
  const first = ask('one');
  const second = expect(ask('two', asking.signal)).rejects.toThrow('aborted');
  await settle();
  asking.abort();
  workers[0].reply({ answer: 1 });
  expect(await first).toBe(1);
  await second;
  expect(workers[0].questions).toEqual(['one']);
  expect(workers[0].terminate).not.toHaveBeenCalled();
});

test('a worker that cannot be created rejects the question', async () => {
  const refused = createClient(() => {
    throw new Error('blocked');
  });
  await expect(refused('one')).rejects.toThrow('blocked');
});
