import { signal } from '@preact/signals';
import { cellOf } from '../../../src/engine/core';
import { createAddress } from '../../../src/state/address';
import { createController } from '../../../src/state/controller';

/** A tab's history, as a browser keeps it: each entry's memory is copied in and out. */
export function fakeHistory() {
  const entries = [{ path: '', search: '', hash: '', memory: {} }];
  const [changes, travels] = [signal(0), signal(0)];
  let at = 0;
  const announce = () => (changes.value = changes.peek() + 1);
  const add = (entry) => entries.splice(++at, Infinity, entry);

  return {
    travels,
    read: () => (changes.value, entries[at]),
    write(entry, isNew) {
      const next = { ...entries[at], ...structuredClone(entry), hash: entry.hash ?? entries[at].hash };
      if (isNew) add(next);
      else entries[at] = next;
      announce();
    },
    /** Follows a link, which loads a page. */
    follow(link) {
      const { pathname: path, search, hash } = new URL(link, 'http://localhost');
      add({ path, search, hash, memory: {}, load: {} });
    },
    /** Back or Forward. Returns whether the entry belongs to another load of a page, which must then be loaded. */
    go(by) {
      const before = entries[at];
      at = Math.min(Math.max(at + by, 1), entries.length - 1);
      if (entries[at].load !== before.load) return true;
      if (entries[at] !== before) travels.value++;
      announce();
      return false;
    },
    entryAt: (by) => entries[at + by],
    url: () => entries[at].path + entries[at].search + entries[at].hash,
  };
}

/** A tab that runs the activity that `activityAt` gives for each page. It hears of storage only when it is told to. */
export function newTab(activityAt) {
  const history = fakeHistory();
  const storage = signal(0);
  let controller, stop;

  function load() {
    stop?.();
    controller = createController(activityAt(history.read().path), { address: createAddress(history), storage });
    stop = controller.start();
  }

  return {
    get state() {
      return controller.state.value;
    },
    get failed() {
      return controller.failed.value;
    },
    get path() {
      return history.read().path;
    },
    url: history.url,
    visit(link) {
      stop?.();
      history.follow(link);
      load();
      return this;
    },
    reload: load,
    go: (by) => history.go(by) && load(),
    ask: (...requests) => requests.forEach((request) => controller.ask(request)),
    hear: () => storage.value++,
    close: () => stop?.(),
  };
}

export const tap = (label) => ({ kind: 'tap', cell: cellOf(label[0].toLowerCase(), Number(label[1])) });

/** Lets a job that is ready finish. */
export const jobsDone = () => new Promise((resolve) => setImmediate(resolve));
