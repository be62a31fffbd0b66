import { array, object, string } from 'valibot';
import { savedRecord } from './record';

/** Lesson exercises by id. Ids that this release does not know are kept. */
export const progress = savedRecord('progress', object({ solved: array(string()) }), { solved: [] });

export function markSolved(id: string): void {
  progress.update(({ solved }) => ({ solved: [...new Set([...solved, id])] }));
}

export function markUnsolved(ids: readonly string[]): void {
  progress.update(({ solved }) => ({ solved: solved.filter((id) => !ids.includes(id)) }));
}
