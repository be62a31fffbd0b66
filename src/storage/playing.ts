// Tells one learner's time on this device from the next one's, in every tab and in the history of each.
import { STORAGE_EVENTS, listen } from './changes';
import { MARK, PLAYING } from './keys';
import { readText, writeText } from './webStorage';

const ERASED = 'laststone:erased';
/** No record has changed, so those who watch them need not hear it. */
const MARKED = 'laststone:marked';

/** Absent from an erase until someone next does something, and where storage is blocked. */
export const currentLearner = (): string | undefined => readText(MARK);

/** Absent unless the device is shared. */
export const playingId = (): string | undefined => readText(PLAYING);

export function markLearner(): string | undefined {
  if (!currentLearner() && writeText(MARK, String(Date.now())) === 'saved') dispatchEvent(new Event(MARKED));
  return currentLearner();
}

export const announceErased = (): void => void dispatchEvent(new Event(ERASED));

/** Calls back when progress is erased or another learner is chosen, in this tab or another. Returns the way to stop. */
export function watchNewLearner(listener: () => void): () => void {
  let known = currentLearner();
  return listen([ERASED, MARKED, ...STORAGE_EVENTS], ({ type }) => {
    const before = known;
    known = currentLearner();
    if (type === ERASED || (before !== undefined && known !== before)) listener();
  });
}

/** Calls back when another tab chooses a learner, or removes the last one. Returns the way to stop. */
export const watchChosenElsewhere = (listener: () => void): (() => void) =>
  listen(['storage'], (event) => (event as StorageEvent).key === PLAYING && listener());
