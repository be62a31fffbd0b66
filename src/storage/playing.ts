// Tells one learner's time on this device from the next one's, in every tab and in the history of each.
import { announceChange } from './changes';
import { newId } from './ids';
import { MARK, PLAYING } from './keys';
import { readText, writeText } from './webStorage';

/** Absent from an erase until someone next does something, and where storage is blocked. */
export const currentLearner = (): string | undefined => readText(MARK);

/** Absent unless the device is shared. */
export const playingId = (): string | undefined => readText(PLAYING);

export function markLearner(): string | undefined {
  if (!currentLearner() && writeText(MARK, newId()) === 'saved') announceChange();
  return currentLearner();
}

/** Where storage is blocked there is no mark, so only this shows that progress was erased. */
let erasures = 0;

export const noteErasure = (): void => void erasures++;

/** Returns a check that says whether another learner has taken over since it last ran. */
export function learnerCheck(): () => boolean {
  let known = { mark: currentLearner(), id: playingId(), erasures };
  return () => {
    const before = known;
    known = { mark: currentLearner(), id: playingId(), erasures };
    // Someone's first mark does not make them someone else.
    const hasNewMark = before.mark !== undefined && before.mark !== known.mark;
    return hasNewMark || before.id !== known.id || before.erasures !== known.erasures;
  };
}
