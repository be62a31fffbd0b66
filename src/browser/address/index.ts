// The one way to read and write the address, and what its history entry remembers.
import { currentLearner, markLearner } from '../../storage/playing';
import { listen } from '../events';
import { handOver } from './entry';
import type { Address, Memory } from './entry';
import { CHANGED, TRAVELED, presentEntry, setEntry } from './present';

export type { Address };

/** The address as the page last set it. Another learner's memory is left out. */
export function readAddress(): Address {
  const { search, memory, learner, isTranslated } = presentEntry();
  return { search, isTranslated, memory: learner === undefined || learner === currentLearner() ? memory : {} };
}

/** Empty, or with its `#`. */
export const readAnchor = (): string => presentEntry().hash ?? location.hash;

interface Change {
  /** With or without its `?`. */
  readonly search?: string;
  readonly hash?: string;
  readonly memory?: Memory;
}

function change(to: Change, visit: number): void {
  const present = presentEntry();
  const { search = present.search, memory = readAddress().memory, hash = present.hash } = to;
  const learner = Object.keys(memory).length > 0 ? markLearner() : undefined;
  const isTranslated = present.isTranslated && !to.memory;
  setEntry({ search: search.replace(/^\??(?=.)/, '?'), memory, hash, visit, learner, isTranslated });
}

/** Rewrites the present entry. What is not given stays. */
export const setAddress = (to: Change): void => change(to, presentEntry().visit);

/** Starts a new entry, so that Back returns to the present one. */
export function pushAddress(to: Change): void {
  // Going Back to an entry that was never written would look like a jump to an anchor.
  if (!history.state) setAddress({});
  change({ memory: {}, hash: '', ...to }, presentEntry().visit + 1);
}

/** Adds to what the present entry remembers. */
export const remember = (more: Memory, hash?: string): void =>
  setAddress({ memory: { ...readAddress().memory, ...more }, hash });

/** Takes the present entry's memory along a link to this page in another language. */
export const carryAddressTo = (link: HTMLAnchorElement): void =>
  handOver({ ...presentEntry(), hash: undefined, visit: 0, isTranslated: true }, link);

/** Calls back after Back or Forward, unless they only jumped to an anchor. Returns the way to stop. */
export const watchTravel = (listener: () => void): (() => void) => listen([TRAVELED], listener);

/** Calls back after any change. */
export const watchAddress = (listener: () => void): (() => void) => listen([CHANGED, 'hashchange'], listener);
