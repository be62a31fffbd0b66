// The address of a tab, and what its history entry adds to that.
import { computed, signal } from '@preact/signals';
import type { ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { currentLearner, markLearner } from '../storage/playing';

/** One named part of a history entry. What does not fit its schema is ignored. */
export interface Slot<Value> {
  readonly name: string;
  readonly schema: v.GenericSchema<unknown, Value>;
}

export interface Entry {
  /** Empty, or with its `?`. */
  readonly search: string;
  /** Empty, or with its `#`. A write that leaves it out keeps the present one. */
  readonly hash?: string;
  /** What the reader has on the screen that a link does not say, by slot. */
  readonly memory: Readonly<Record<string, unknown>>;
  /** Whose memory it is. */
  readonly learner?: string;
  /** The reader has come from this page in another language, and has done nothing since. */
  readonly isTranslated?: boolean;
}

/** The browser's, or a test's. */
export interface TabHistory {
  /** An `effect` that calls this follows every change. */
  read(): Entry;
  write(entry: Entry, isNew: boolean): void;
  /** Goes up after Back or Forward, unless they only jumped to an anchor. */
  readonly travels: ReadonlySignal<number>;
}

export interface AddressChange {
  /** With or without its `?`. */
  readonly search?: string;
  readonly hash?: string;
}

export interface Address {
  readonly search: string;
  readonly hash: string;
  readonly isTranslated: boolean;
  /** The entry was written for another learner. */
  readonly isOthers: boolean;
  /** Changes whenever the page is to open this address afresh. */
  readonly arrivals: ReadonlySignal<number>;
  /** Another learner's memory is never given. */
  recall<Value>(slot: Slot<Value>): Value | undefined;
  remember(slot: Slot<unknown>, stored: unknown, change?: AddressChange): void;
  forget(slot: Slot<unknown>): void;
  /** Rewrites the present entry. What is not given stays. */
  replace(change: AddressChange): void;
  /** Starts an entry, so that Back returns to the present one. */
  push(change: AddressChange, keepsMemory?: boolean): void;
  /** Empties the entry's memory, and has the page open afresh. */
  restart(): void;
}

export function createAddress(history: TabHistory): Address {
  const restarts = signal(0);
  const isOthers = (): boolean => ![undefined, currentLearner()].includes(history.read().learner);
  const ownMemory = (): Entry['memory'] => (isOthers() ? {} : history.read().memory);

  function write({ search, hash }: AddressChange, memory?: Entry['memory'], isNew = false): void {
    const present = history.read();
    const kept = memory ?? ownMemory();
    const entry = {
      search: (search ?? present.search).replace(/^\??(?=.)/, '?'),
      hash,
      memory: kept,
      learner: Object.keys(kept).length > 0 ? markLearner() : undefined,
      isTranslated: present.isTranslated && !memory,
    };
    history.write(entry, isNew);
  }

  return {
    get search() {
      return history.read().search;
    },
    get hash() {
      return history.read().hash ?? '';
    },
    get isTranslated() {
      return history.read().isTranslated === true;
    },
    get isOthers() {
      return isOthers();
    },
    arrivals: computed(() => history.travels.value + restarts.value),
    recall({ name, schema }) {
      const parsed = v.safeParse(schema, ownMemory()[name]);
      return parsed.success ? parsed.output : undefined;
    },
    remember: ({ name }, stored, change = {}) => write(change, { ...ownMemory(), [name]: stored }),
    forget: ({ name }) => write({}, Object.fromEntries(Object.entries(ownMemory()).filter(([key]) => key !== name))),
    replace: (change) => write(change),
    push: (change, keepsMemory) => write({ hash: '', ...change }, keepsMemory ? ownMemory() : {}, true),
    restart() {
      write({}, {});
      restarts.value++;
    },
  };
}
