// Tells one learner's time on this device from the next one's, in every tab and in the history of each.
import { listen } from '../browser/events';
import { PREFIX, readText, removeText, writeText } from './webStorage';

export const MARK = `${PREFIX}learner`;
/** Only on a device that is shared: the id of the learner whose records are in use. */
export const PLAYING = `${PREFIX}playing`;
const LEFT = 'laststone:learner-left';
/** No record has changed, so those who watch them need not hear it. */
const MARKED = 'laststone:marked';
export const CHANGED = 'laststone:changed';

/** A page that comes back from the back-forward cache has missed the other two. */
export const STORAGE_EVENTS = [CHANGED, 'storage', 'pageshow'];

/** Absent from "New learner" until someone next does something, and where storage is blocked. */
export const currentLearner = (): string | undefined => readText(MARK);

export const playingId = (): string | undefined => readText(PLAYING);

export const keysOfLearner = (id: string): string => `${PREFIX}learner/${id}:`;

export function markLearner(): string | undefined {
  if (!currentLearner() && writeText(MARK, String(Date.now()))) dispatchEvent(new Event(MARKED));
  return currentLearner();
}

/** Removes a learner's keys. Their mark goes last, so that another tab hears of it when the rest have gone. */
export function replaceLearner(keys: readonly string[]): void {
  for (const key of [...keys.filter((other) => other !== MARK), MARK]) removeText(key);
  dispatchEvent(new Event(LEFT));
}

/** Calls back when "New learner" is confirmed or another learner is chosen, in this tab or another. Returns the way to stop. */
export function watchNewLearner(listener: () => void): () => void {
  let known = currentLearner();
  return listen([LEFT, MARKED, ...STORAGE_EVENTS], ({ type }) => {
    const before = known;
    known = currentLearner();
    if (type === LEFT || (before !== undefined && known !== before)) listener();
  });
}
