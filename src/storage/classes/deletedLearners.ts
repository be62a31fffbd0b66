// A learner's records are in `localStorage`, and wait in the database once the learner is removed.
import { shelfOf } from '../learners';
import type { Learner } from '../records/device';
import { restore } from '../restore';
import type { NotRestored } from '../restore';
import { removeLearner } from '../sharing';
import { nextTime } from './attempts';
import { changeClassroom } from './database';
import { erase, keepDeleted } from './deleted';
import type { DeletedLearner } from './types';

/** Rejects, and removes nobody, if the copy cannot be saved. */
export async function deleteLearner(learner: Learner): Promise<void> {
  await changeClassroom((data) =>
    keepDeleted(data, { kind: 'learner', at: nextTime(data), learner, records: shelfOf(learner) }),
  );
  removeLearner(learner.id);
}

export async function bringBackLearner(one: DeletedLearner): Promise<NotRestored | undefined> {
  const learners = [{ ...one.learner, records: one.records }];
  const refusal = await restore({ isShared: true, learners, device: {}, teacher: {}, aside: [] });
  // If this fails, the copy lasts its 30 days and does no harm.
  if (!refusal) await changeClassroom((data) => erase(one)(data, 0)).catch(() => undefined);
  return refusal;
}
