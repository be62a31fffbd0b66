// A page's copy of the teacher's database, with any changes that could not be saved.
import { signal } from '@preact/signals-core';
import type { ReadonlySignal } from '@preact/signals-core';
import { nextTime } from './attempts';
import { EMPTY, changeClassroom, readClassroom } from './database';
import type { Change, Classroom } from './types';

export interface StoreState {
  readonly data: Classroom;
  readonly isLoaded: boolean;
  /** Why the last transaction failed. Until one succeeds, the changes since are only in this page. */
  readonly trouble?: 'full' | 'refused';
}

export interface Outcome {
  readonly before: Classroom;
  readonly after: Classroom;
  readonly isSaved: boolean;
}

export interface ClassroomStore {
  readonly state: ReadonlySignal<StoreState>;
  /** With no change, it reads what other tabs have saved, and tries again to save what this one could not. */
  run(change?: Change): Promise<Outcome>;
}

export function createClassroomStore(): ClassroomStore {
  const state = signal<StoreState>({ data: EMPTY, isLoaded: false });
  let saved: Classroom | undefined;
  let unsaved: { change: Change; now: number }[] = [];
  let last: Promise<unknown> = Promise.resolve();

  async function run(change?: Change): Promise<Outcome> {
    let [before, now] = [EMPTY, 0];
    function apply(latest: Classroom): Classroom {
      before = unsaved.reduce((data, each) => each.change(data, each.now), latest);
      now = nextTime(before);
      return change?.(before, now) ?? before;
    }
    try {
      saved = await changeClassroom(apply, saved);
      unsaved = [];
      if (saved !== state.peek().data || state.peek().trouble) state.value = { data: saved, isLoaded: true };
    } catch (error) {
      const data = apply((await readClassroom(saved)).data);
      if (change) unsaved.push({ change, now });
      state.value = {
        data,
        isLoaded: true,
        trouble: (error as Error)?.name === 'QuotaExceededError' ? 'full' : 'refused',
      };
    }
    const { data: after, trouble } = state.peek();
    return { before, after, isSaved: !trouble };
  }

  return {
    state,
    run(change) {
      // One at a time, so that no unsaved change is made twice.
      const outcome = last.then(() => run(change));
      last = outcome.catch(() => undefined);
      return outcome;
    },
  };
}
