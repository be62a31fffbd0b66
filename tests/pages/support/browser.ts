import { computed, signal } from '@preact/signals';
import { cleanup } from '@testing-library/preact';
import { vi } from 'vitest';
import { allCures } from '../../../src/content/cures/allCures';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { allTwins } from '../../../src/content/twins/allTwins';
import { seededRandom } from '../../../src/engine/random';
import { onDevice } from '../../unit/support/device';
import { fakeHistory } from '../../unit/support/tab';

const current = signal(fakeHistory());

/** A worker that answers in this thread. */
class FakeWorker extends EventTarget {
  constructor(url) {
    super();
    this.answer = browser.answers[String(url).includes('oware') ? 1 : 0];
  }
  terminate() {
    this.isEnded = true;
  }
  postMessage(question) {
    // Less search makes the tests quicker, and no less true.
    const lighter = Array.isArray(question)
      ? question
      : { ...question, nodes: Math.min(question.nodes ?? Infinity, 50_000) };
    const reply = () => (browser.workers === 'broken' ? { error: 'broken' } : { answer: this.answer(lighter) });
    const send = () => this.isEnded || this.dispatchEvent(new MessageEvent('message', { data: reply() }));
    if (browser.workers === 'held') browser.held.push(send);
    else setTimeout(send);
  }
}

async function fakeFetch(url, { signal: stopped }) {
  const name = /(\w[\w-]*)\.json$/.exec(url)[1];
  const fault = browser.downloadFaults.shift();
  if (fault === 'stalls') await new Promise((_, reject) => stopped.addEventListener('abort', reject));
  if (fault === 'fails') throw new TypeError('Failed to fetch');
  return { ok: true, json: async () => structuredClone({ cures: allCures, twins: allTwins }[name] ?? puzzlesOf(name)) };
}

/** Takes any call, and plays nothing. */
function SilentAudio() {
  const silence = new Proxy(() => silence, { get: (_, name) => (name === 'currentTime' ? 0 : silence) });
  return silence;
}

// Nothing is laid out here, so whatever is drawn counts as in sight.
Object.defineProperty(HTMLElement.prototype, 'offsetParent', { get: () => document.body });

/** What a page has around it, and what it has handed over. */
export const browser = {
  answers: [],
  travels: computed(() => current.value.travels.value),
  get history() {
    return current.value;
  },

  open() {
    current.value = fakeHistory();
    Object.assign(this, {
      workers: 'working',
      held: [],
      downloadFaults: [],
      files: [],
      copied: undefined,
      shared: undefined,
    });
    this.limit = { bytes: Infinity };
    this.keys = onDevice({}, this.limit);
    sessionStorage.clear();
    vi.useFakeTimers({ now: new Date(2027, 4, 1) });
    vi.stubGlobal('Worker', FakeWorker);
    vi.stubGlobal('fetch', fakeFetch);
    vi.stubGlobal('AudioContext', SilentAudio);
    vi.stubGlobal('navigator', { clipboard: { writeText: async (text) => void (this.copied = text) } });
    vi.spyOn(URL, 'createObjectURL').mockImplementation((file) => (this.files.push(file), '#file'));
    vi.spyOn(Math, 'random').mockImplementation(seededRandom(1));
  },

  async close() {
    cleanup();
    await vi.advanceTimersByTimeAsync(0);
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  },

  /** `closes` says whether the reader closes the sheet without sharing. */
  offerShareSheet(closes = () => false) {
    navigator.share = async (data) => {
      if (closes()) throw new DOMException('', 'AbortError');
      this.shared = data.url ?? data.files[0];
    };
  },
};
