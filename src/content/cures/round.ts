import { seededRandom, shuffled } from '../../engine/random';
import type { Mistake } from '../../tutor/mistakes';
import { cureIds } from './ids';
import type { Part } from './ids';

/** A guesser passes three traps and two foils, each with three choices, once in 243 times. */
export const ROUND = { traps: 3, foils: 2 };

/** A round of questions on one mistake, from those that are least `seen`. */
export function roundFor(mistake: Mistake, seen: (id: string) => number): string[] {
  const draw = (part: Part): string[] =>
    cureIds(mistake, part)
      .sort((one, other) => seen(one) - seen(other))
      .slice(0, ROUND[part]);
  const ids = [...draw('traps'), ...draw('foils')];
  return shuffled(ids, seededRandom(...ids.map((id) => Number(id.slice(1)))));
}
