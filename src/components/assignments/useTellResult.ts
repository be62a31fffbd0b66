import { useEffect } from 'preact/hooks';
import { tellParent } from '../../browser/parentPage';
import { itemsOf } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { countSolved } from '../../state/run/outcomes';
import type { Run } from '../../storage/records/runs';

/** Tells the page around an embed how a run has ended. */
export function useTellResult(assignment: Assignment, run: Run, isOver = true): void {
  const [solved, total] = [countSolved(assignment, run), itemsOf(assignment).length];
  useEffect(() => void (isOver && tellParent({ type: 'last-stone:result', solved, total })), [isOver, solved, total]);
}
