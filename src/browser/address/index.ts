// The one way to read and write the address, and what its history entry keeps.
import { listen } from '../events';
import { currentLearner, markLearner, watchNewLearner } from '../../storage/playing';
import { paced } from './pace';
import { PREFIX, parseObject, readText, removeText, writeText } from '../../storage/webStorage';

/** What the reader has on the screen that a link does not say. It is plain data, and is checked when it is read. */
export type Memory = Readonly<Record<string, unknown>>;

export interface Address {
  /** Empty, or with its `?`. */
  readonly search: string;
  readonly memory: Memory;
  /** The reader has come from this page in another language, and has done nothing since. */
  readonly isTranslated?: boolean;
}

interface Entry extends Address {
  /** Entries that differ only by a jump to an anchor share a number. */
  readonly visit: number;
  readonly learner?: string;
  /** An anchor that is still to be written. */
  readonly hash?: string;
}

const CHANGED = 'laststone:address';
const TRAVELED = 'laststone:traveled';
/** An entry for the next page of this tab: a reload that beat a paced write, or the other language. */
const HANDED_OVER = `${PREFIX}address`;

let entry: Entry | undefined;
let isNewEntry = false;

const handOver = (to: string, handed: Entry): void =>
  void writeText(HANDED_OVER, JSON.stringify({ ...handed, to }), 'sessionStorage');

const write = paced(
  () => {
    const { search, memory, visit, learner, hash = location.hash } = here();
    entry = { ...here(), hash: undefined };
    history[isNewEntry ? 'pushState' : 'replaceState'](
      { ...memory, visit, learner },
      '',
      location.pathname + search + hash,
    );
    isNewEntry = false;
    removeText(HANDED_OVER, 'sessionStorage');
  },
  () => handOver(location.pathname + location.search, here()),
);

function inHistory(): Entry {
  const { visit = 0, learner, ...memory } = history.state ?? {};
  return { search: location.search, memory, visit, learner };
}

function onTravel(): void {
  const { visit, search } = here();
  const isJump = history.state ? history.state.visit === visit : location.search === search;
  isNewEntry = false;
  if (isJump) {
    write();
  } else {
    entry = history.state ? inHistory() : { ...inHistory(), visit: visit + 1 };
    dispatchEvent(new Event(TRAVELED));
  }
  dispatchEvent(new Event(CHANGED));
}

function here(): Entry {
  if (entry) return entry;
  const handed = parseObject(readText(HANDED_OVER, 'sessionStorage'));
  const isHandedOver = handed?.to === location.pathname + location.search;
  entry = isHandedOver ? (handed as Memory & Entry) : inHistory();
  if (isHandedOver) write();
  else removeText(HANDED_OVER, 'sessionStorage');
  addEventListener('popstate', onTravel);
  watchNewLearner(() => setAddress({ memory: {} }));
  return entry;
}

/** The address as the page last set it, even if the browser has not been told yet. */
export function readAddress(): Address {
  const { search, memory, learner, isTranslated } = here();
  return { search, isTranslated, memory: learner === undefined || learner === currentLearner() ? memory : {} };
}

interface Change {
  /** With or without its `?`. */
  readonly search?: string;
  readonly hash?: string;
  readonly memory?: Memory;
}

function change(to: Change, visit: number): void {
  const { search = here().search, memory = readAddress().memory, hash = here().hash } = to;
  const learner = Object.keys(memory).length > 0 ? markLearner() : undefined;
  const isTranslated = here().isTranslated && !to.memory;
  entry = { search: search.replace(/^\??(?=.)/, '?'), memory, hash, visit, learner, isTranslated };
  write();
  dispatchEvent(new Event(CHANGED));
}

/** Rewrites the present entry. What is not given stays. */
export const setAddress = (to: Change): void => change(to, here().visit);

/** Adds to what the present entry keeps. */
export const remember = (more: Memory, hash?: string): void =>
  setAddress({ memory: { ...readAddress().memory, ...more }, hash });

/** Starts a new entry, so that Back returns to the present one. */
export function pushAddress(to: Change): void {
  const { visit } = here();
  isNewEntry = true;
  change({ memory: {}, hash: '', ...to }, visit + 1);
}

/** Takes what the present entry keeps along a link to this page in another language. */
export function carryAddressTo({ pathname, search }: HTMLAnchorElement): void {
  handOver(pathname + search, { ...here(), hash: undefined, visit: 0, isTranslated: true });
}

/** Calls back after Back or Forward, unless they only jumped to an anchor. Returns the way to stop. */
export const watchTravel = (listener: () => void): (() => void) => listen([TRAVELED], listener);

/** Calls back after any change. */
export const watchAddress = (listener: () => void): (() => void) => listen([CHANGED, 'hashchange'], listener);

/** Empty, or with its `#`. */
export const readAnchor = (): string => here().hash ?? location.hash;

export const replacePage = (href: string): void => location.replace(href);

export const reloadPage = (): void => location.reload();

/** Follows an anchor at once, as a link would. */
export const jumpTo = (hash: string): void => void (location.hash = hash);

/** The whole address of a link on this page. */
export const wholeUrl = (href: string): string => new URL(href, location.href).href;
