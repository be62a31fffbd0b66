// Pages run here in happy-dom, on a fake history, storage, clock, network and workers.
import { afterEach, beforeEach, vi } from 'vitest';
import { browser } from './browser';
import '../../unit/support/seed';

vi.mock('../../../src/browser/address/history', async () => {
  const { browser } = await import('./browser');
  return {
    browserHistory: {
      travels: browser.travels,
      read: () => browser.history.read(),
      write: (...entry) => browser.history.write(...entry),
    },
  };
});

vi.mock('../../../src/browser/answering', async () => {
  const { browser } = await import('./browser');
  return { answerWith: (answer) => browser.answers.push(answer) };
});

await import('../../../src/browser/solver/solver.worker');
await import('../../../src/browser/oware/oware.worker');

beforeEach(() => browser.open());
afterEach(() => browser.close());
