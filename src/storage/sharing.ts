// Changes to who shares this device.
import { announceChange } from './changes';
import { pack } from './format';
import { hold, release, save, saveAgain } from './held';
import { MARK, PLAYING, keyOf } from './keys';
import { ALONE, everyone, labelOf, loneLearner, sharers, typedNameOf, withOwnPictures } from './learners';
import { playingId } from './playing';
import { roster } from './records/device';
import type { Learner } from './records/device';
import { runs } from './records/runs';
import type { Run } from './records/runs';
import { formatsOf, records } from './registry';
import { keysOfShelf, readShelf, repairsDue, writingShelf } from './shelf';
import { askToPersist, formatStored, removing, writeAll } from './webStorage';
import type { Writes } from './webStorage';

/** Makes the device shared, with these learners. The lone learner's records move under their id. */
export function sharing(learners: readonly Learner[], playing: string): Writes {
  const lone = loneLearner();
  const movingIn = lone && {
    ...repairsDue(ALONE),
    ...removing(keysOfShelf(ALONE)),
    ...writingShelf({ owner: 'learner', id: lone.id }, readShelf(ALONE)),
  };
  const { repairs, isNewer } = hold(roster);
  const text = formatStored(pack(roster, { learners: withOwnPictures(learners) }));
  // The mark goes last: other tabs start over when it changes.
  return {
    ...movingIn,
    ...repairs,
    ...(!isNewer && { [keyOf(roster)]: text }),
    [PLAYING]: playing,
    [MARK]: playing,
  };
}

/** Makes every change or none, and tells the page. Returns whether they were made. */
export function commit(writes: Writes): boolean {
  const isSaved = writeAll(writes) === 'saved';
  // What was held for the lone learner has moved with the rest.
  if (isSaved && playingId()) formatsOf('learner').forEach((format) => release(format));
  if (isSaved) saveAgain();
  announceChange();
  return isSaved;
}

/** Returns whether there was room. */
export const choose = (id: string): boolean =>
  commit(playingId() ? { [PLAYING]: id, [MARK]: id } : sharing(everyone(), id));

/** Adds a learner, who is then playing. `loneName` is for whoever has been alone. Returns whether there was room. */
export function addLearner(learner: Learner, loneName = ''): boolean {
  askToPersist();
  const lone = loneLearner();
  return commit(sharing([...(lone ? [{ ...lone, name: loneName }] : []), ...sharers(), learner], learner.id));
}

/** A run that went by the learner's name goes by the new one. */
export function changeLearner(changed: Learner): void {
  const before = sharers().find(({ id }) => id === changed.id);
  const renamed = (run: Run): Run =>
    before && [labelOf(before), typedNameOf(before)].includes(run.name) ? { ...run, name: typedNameOf(changed) } : run;
  if (hold(runs, changed.id).data) save(runs, changed.id, (data) => ({ ...data, runs: data.runs.map(renamed) }));
  const learners = sharers().map((each) => (each.id === changed.id ? changed : each));
  records.roster.update(() => ({ learners }));
}

export function removeLearner(id: string): void {
  const others = sharers().filter((learner) => learner.id !== id);
  const next = playingId() === id ? others.at(0)?.id : playingId();
  formatsOf('learner').forEach((format) => release(format, id));
  commit({
    ...(next ? sharing(others, next) : removing([keyOf(roster), PLAYING, MARK])),
    ...removing(keysOfShelf({ owner: 'learner', id })),
  });
}
