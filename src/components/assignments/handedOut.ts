import { records } from '../../storage/registry';

export function noteHandedOut(query: string): void {
  if (records.assignments.read().assignments[0] === query) return;
  records.assignments.update(({ assignments }) => ({ assignments: [...new Set([query, ...assignments])] }));
}
