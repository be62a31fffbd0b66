import type { Pointing } from '../../components/board/Pointer';
import type { Drill, Exercise, Tries } from '../../tutor';

const SEARCHES = { row: 'row', any: 'board', none: 'choices' } as const;

export const kindOfTap = ({ goal: { kind } }: Exercise, { taps }: Drill): 'fill' | 'sow' | Exclude<Pointing, number> =>
  kind === 'fill' || kind === 'sow' ? kind : SEARCHES[taps];

/** Where a hand shows how to begin. It wanders over the answers to a question, so that it gives none away. */
export function pointerFor(exercise: Exercise, drill: Drill, { attempt, hint }: Tries): Pointing | undefined {
  const kind = kindOfTap(exercise, drill);
  const isAtStart = attempt === drill.start;
  if (hint) return undefined;
  if (kind !== 'fill' && kind !== 'sow') return isAtStart ? kind : undefined;
  const hasJustLifted = attempt.hand !== undefined && attempt.marks?.route?.length === 0;
  const tap = isAtStart || hasJustLifted ? drill.solution()?.[Number(hasJustLifted)] : undefined;
  return tap && 'cell' in tap ? tap.cell : undefined;
}
