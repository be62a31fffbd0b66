// The browser's history. The page's own copy of the present entry changes at once, and the browser is told as soon
// as it allows.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Entry, TabHistory } from '../../state/address';
import { PREFIX } from '../../storage/keys';
import { parseStored, readText, writeText } from '../../storage/webStorage';
import { paced } from './pace';

interface Visited extends Entry {
  /** Entries that differ only by a jump to an anchor share a number. */
  readonly visit: number;
}

const stored = v.object({
  visit: v.optional(v.number(), 0),
  memory: v.optional(v.record(v.string(), v.unknown()), {}),
  learner: v.optional(v.string()),
});

const readState = (): Visited => ({
  ...v.parse(v.fallback(stored, { visit: 0, memory: {} }), history.state),
  search: location.search,
});

const HANDED_OVER = `${PREFIX}address`;
const handedOver = v.object({
  ...stored.entries,
  to: v.string(),
  search: v.string(),
  hash: v.optional(v.string()),
  isTranslated: v.optional(v.boolean()),
});

/** Leaves an entry for the next page of this tab: a reload that beats a paced write, or the other language. */
function handOver(entry: Visited, { pathname, search }: Pick<URL, 'pathname' | 'search'> = location): void {
  writeText(HANDED_OVER, JSON.stringify({ ...entry, to: pathname + search }), 'sessionStorage');
}

const dropHandedOver = (): void => void writeText(HANDED_OVER, undefined, 'sessionStorage');

function readHandedOver(): Visited | undefined {
  const parsed = v.safeParse(handedOver, parseStored(readText(HANDED_OVER, 'sessionStorage')));
  return parsed.success && parsed.output.to === location.pathname + location.search ? parsed.output : undefined;
}

/** Its `hash` is there only while that is still to be written. */
let entry: Visited | undefined;
let isNewEntry = false;
let isLate = false;
const changes = signal(0);
const travels = signal(0);

const announce = (): void => void (changes.value = changes.peek() + 1);

function writeNow(): void {
  const { search, hash = location.hash, visit, memory, learner } = present();
  // The whole address, since a path such as `//questions/` would be read as another host.
  const url = Object.assign(new URL(location.href), { search, hash });
  history[isNewEntry ? 'pushState' : 'replaceState']({ visit, memory, learner }, '', url);
  entry = { ...present(), hash: undefined };
  isNewEntry = false;
  // A reload that is already under way has missed a late write, and still needs what was left for it.
  if (!isLate) dropHandedOver();
  isLate = false;
}

const writeSoon = paced(writeNow, () => {
  isLate = true;
  handOver(present());
});

function onTravel(): void {
  const { visit, search } = present();
  const isJump = history.state ? history.state.visit === visit : location.search === search;
  isNewEntry = false;
  if (isJump) {
    writeSoon();
  } else {
    dropHandedOver();
    entry = history.state ? readState() : { ...readState(), visit: visit + 1 };
    travels.value++;
  }
  announce();
}

function present(): Visited {
  if (entry) return entry;
  const handed = readHandedOver();
  entry = handed ?? readState();
  // Going Back to an entry that was never written could not be told from a jump to an anchor.
  if (handed || !history.state) writeSoon();
  else dropHandedOver();
  addEventListener('popstate', onTravel);
  addEventListener('hashchange', announce);
  return entry;
}

export const browserHistory: TabHistory = {
  travels,
  read() {
    void changes.value;
    return { ...present(), hash: present().hash ?? location.hash };
  },
  write(next, isNew) {
    const { visit, hash } = present();
    entry = { ...next, hash: next.hash ?? hash, visit: visit + Number(isNew) };
    isNewEntry ||= isNew;
    writeSoon();
    announce();
  },
};

/** Takes the present entry's memory along a link to this page in another language. */
export const carryAddressTo = (link: HTMLAnchorElement): void =>
  handOver({ ...present(), hash: undefined, visit: 0, isTranslated: true }, link);
