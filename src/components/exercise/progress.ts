import { array, string } from 'valibot';
import { savedRecord } from '../../browser/records';

/** Lesson exercises by id. Ids that this release does not know are kept. */
export const progress = savedRecord<{ solved: readonly string[] }>({
  name: 'progress',
  owner: 'learner',
  isReleased: true,
  fields: { solved: array(string()) },
  empty: { solved: [] },
});

export function markSolved(id: string): void {
  progress.update((data) => ({ ...data, solved: [...new Set([...data.solved, id])] }));
}

/** Tells the exercises on the page to start over, the unsolved ones too. */
export const REDONE = 'laststone:redone';

export function redoExercises(ids: readonly string[]): void {
  progress.update((data) => ({ ...data, solved: data.solved.filter((id) => !ids.includes(id)) }));
  dispatchEvent(new Event(REDONE));
}
