// What a whole run comes to.
import { mistakeOf } from '../../content/cures/ids';
import { ROUND } from '../../content/cures/round';
import { PASS_MARK } from '../../content/rulesCheck';
import { skills } from '../../content/skills';
import type { Run } from '../../storage/records/runs';
import { MISTAKES } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import { itemsOf } from '../assignment/assignment';
import type { Assignment, Item } from '../assignment/assignment';
import type { ItemResult } from '../assignment/code';
import { outcomeOf } from './tries';

/** The mistakes on which a run had a whole round, and got it all right at the first try. */
export function curedIn(run: Run, ids: readonly string[]): Mistake[] {
  return MISTAKES.filter((mistake) => {
    const round = ids.filter((id) => mistakeOf(id) === mistake);
    return round.length >= ROUND.traps && round.every((id) => outcomeOf(run, id) === 'first');
  });
}

export const countSolved = (assignment: Assignment, { solved }: Run): number =>
  itemsOf(assignment).filter(({ id }) => solved.includes(id)).length;

export const earnsCertificate = (assignment: Assignment, run: Run): boolean =>
  assignment.kind === 'check' && countSolved(assignment, run) >= PASS_MARK;

export function resultIn(run: Run, { id, skill }: Item): ItemResult {
  const noted = run.diagnoses?.find((each) => each.id === id)?.diagnosis;
  const diagnosis = skills[skill].diagnoses.find((each) => each === noted);
  return { outcome: outcomeOf(run, id), diagnosis };
}
