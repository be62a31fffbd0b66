import { useLayoutEffect, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { useLive } from '../../browser/useLive';
import { followTabs, tellTabs } from '../../storage/classes/database';
import { lockInForce } from '../../storage/classes/lock';
import { createClassroomStore } from '../../storage/classes/store';
import type { ClassroomStore, StoreState } from '../../storage/classes/store';
import type { Lock } from '../../storage/classes/types';

const IDLE_MS = 10 * 60 * 1000;
const IDLE_CHECK_MS = 5000;

/** The teacher's database, as one page has it. */
export interface OpenClassroom extends StoreState, Pick<ClassroomStore, 'run'> {
  readonly lock?: Lock;
  readonly isLocked: boolean;
  /** Takes the hash of the PIN. */
  readonly unlockWith: (pin: number) => void;
  /** In every tab. */
  readonly lockNow: () => void;
}

/** The next child on the tablet must find it locked: after a reload, after Back, or when it has been left lying. */
function watchForLeaving(onLeft: () => void): () => void {
  let lastUsed = Date.now();
  // A timer stops while a tablet sleeps, so the clock decides.
  const check = (): void => void (Date.now() - lastUsed > IDLE_MS && onLeft());
  const timer = setInterval(check, IDLE_CHECK_MS);
  const stops = [
    listen(['pagehide'], onLeft),
    listen(['pointerdown', 'keydown', 'wheel'], () => {
      check();
      lastUsed = Date.now();
    }),
    () => clearInterval(timer),
  ];
  return () => stops.forEach((stop) => stop());
}

export function useClassroom(): OpenClassroom {
  const [store] = useState(createClassroomStore);
  const state = useLive(() => store.state.value, store.state.peek());
  const [given, unlockWith] = useState<number>();
  // Scanning a card counts as use, though nothing is touched.
  const [ownChanges, setOwnChanges] = useState(0);

  useLayoutEffect(() => {
    const refresh = (): void => void store.run();
    refresh();
    // A page that comes back from the back-forward cache has missed the news.
    const stops = [
      followTabs((news) => (news === 'locked' ? unlockWith(undefined) : refresh())),
      listen(['pageshow'], refresh),
    ];
    return () => stops.forEach((stop) => stop());
  }, [store]);
  useLayoutEffect(
    () => (given === undefined ? undefined : watchForLeaving(() => unlockWith(undefined))),
    [given, ownChanges],
  );

  const lock = lockInForce(state.data.lock);
  return {
    ...state,
    lock,
    isLocked: lock?.pin !== undefined && lock.pin !== given,
    unlockWith,
    lockNow() {
      unlockWith(undefined);
      tellTabs('locked');
    },
    run(change) {
      setOwnChanges((count) => count + 1);
      return store.run(change);
    },
  };
}
