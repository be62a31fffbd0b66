import { afterEach, expect, test, vi } from 'vitest';
import { paced } from '../../../src/browser/address/pace';

afterEach(() => vi.useRealTimers());

test('no 30 seconds hold 100 changes of address, and the last change is never lost', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const written = [];
  let latest;
  const write = paced(
    () => written.push({ time: performance.now(), latest }),
    () => undefined,
  );
  for (latest = 0; latest < 2000; latest++) {
    write();
    vi.advanceTimersByTime(latest % 500 === 499 ? 20_000 : 30);
  }
  latest = 'last';
  write();
  vi.runAllTimers();

  const within = (start) => written.filter(({ time }) => time >= start && time <= start + 30_000).length;
  expect(Math.max(...written.map(({ time }) => within(time)))).toBeLessThan(100);
  expect(written.slice(0, 60).map((entry) => entry.latest)).toEqual([...Array(60).keys()]);
  expect(written.at(-1).latest).toBe('last');
});
