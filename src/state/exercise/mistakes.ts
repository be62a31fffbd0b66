// The reader's own mistakes about the rules, and which of them are worth working on.
import type { Slips } from '../../storage/records/practice';
import { records } from '../../storage/registry';
import type { Exercise, Tries } from '../../tutor';
import { diagnosisOf } from '../../tutor/diagnosis';
import { asMistake } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';

/** Once may be a slip of the finger. */
const TIMES_TO_OFFER = 2;

function change(id: Mistake, to: (slips: Slips) => Slips): void {
  records.mistakes.update((data) => {
    const known = data.mistakes.find((each) => each.id === id);
    const others = data.mistakes.filter((each) => each !== known);
    return { ...data, mistakes: [to(known ?? { id, made: 0, cured: 0 }), ...others] };
  });
}

export function noteMistake(exercise: Exercise, tries: Tries, before: Tries): void {
  const mistake = tries.attempt !== before.attempt && asMistake(diagnosisOf(exercise, tries));
  if (mistake) change(mistake, (slips) => ({ ...slips, made: slips.made + 1 }));
}

export const noteCured = (mistake: Mistake): void => change(mistake, (slips) => ({ ...slips, cured: slips.made }));

/** The latest one that has been made twice since it was last put right. */
export const mistakeToWorkOn = ({ mistakes }: { readonly mistakes: readonly Slips[] }): Mistake | undefined =>
  mistakes.map(({ id, made, cured }) => (made - cured >= TIMES_TO_OFFER ? asMistake(id) : undefined)).find(Boolean);
