import { savedRecord } from '../../storage/savedRecord';
import { array, string } from '../../browser/shapes';

const MOST_KEPT = 20;

/** The assignments that were handed out from this device, latest first, so that a typed code can be matched to one. */
export const handedOut = savedRecord<{ assignments: readonly string[] }>({
  name: 'assignments',
  owner: 'teacher',
  fields: { assignments: array(string) },
  empty: { assignments: [] },
});

export function noteHandedOut(query: string): void {
  if (handedOut.read().assignments[0] === query) return;
  handedOut.update(({ assignments }) => ({ assignments: [...new Set([query, ...assignments])].slice(0, MOST_KEPT) }));
}
