// The present entry, as the page last set it. The browser is told as soon as it allows.
import { watchNewLearner } from '../../storage/playing';
import { dropHandedOver, handOver, readHandedOver, readHistory, writeHistory } from './entry';
import type { Entry } from './entry';
import { paced } from './pace';

export const CHANGED = 'laststone:address';
export const TRAVELED = 'laststone:traveled';

let entry: Entry | undefined;
let isNewEntry = false;
let isLate = false;

function writeNow(): void {
  writeHistory(presentEntry(), isNewEntry);
  entry = { ...presentEntry(), hash: undefined };
  isNewEntry = false;
  // A reload that is already under way has missed a late write, and still needs what was left for it.
  if (!isLate) dropHandedOver();
  isLate = false;
}

const write = paced(writeNow, () => {
  isLate = true;
  handOver(presentEntry());
});

function onTravel(): void {
  const { visit, search } = presentEntry();
  const isJump = history.state ? history.state.visit === visit : location.search === search;
  isNewEntry = false;
  if (isJump) {
    write();
  } else {
    dropHandedOver();
    entry = history.state ? readHistory() : { ...readHistory(), visit: visit + 1 };
    dispatchEvent(new Event(TRAVELED));
  }
  dispatchEvent(new Event(CHANGED));
}

export function presentEntry(): Entry {
  if (entry) return entry;
  const handed = readHandedOver();
  entry = handed ?? readHistory();
  if (handed) write();
  else dropHandedOver();
  addEventListener('popstate', onTravel);
  watchNewLearner(() => setEntry({ ...presentEntry(), memory: {}, learner: undefined, isTranslated: false }));
  return entry;
}

/** With another `visit`, it is a new entry. */
export function setEntry(next: Entry): void {
  isNewEntry ||= next.visit !== presentEntry().visit;
  entry = next;
  write();
  dispatchEvent(new Event(CHANGED));
}
