import { useMemo } from 'preact/hooks';
import { needsReload } from '../../browser/download';
import { useSolver } from '../../browser/solver/useSolver';
import type { Move, Position, Rules } from '../../engine/core';
import { tellAdvice } from '../../narration/coach';
import type { Reply } from '../../narration/reply';
import { advise } from '../../tutor/coach';
import { useWords } from '../ui/useWords';

export interface Hint {
  readonly move?: Move;
  readonly reply?: Reply;
  /** Given when the search has failed. */
  readonly retry?: () => void;
}

const HINT_NODES = 500_000;

/** The solver's advice to whoever is to move, once it is asked for. */
export function useHint(position: Position, rules: Rules, isAsked: boolean, canSwap = false): Hint {
  const t = useWords();
  const hint = useSolver(isAsked ? { kind: 'hint', position, rules, nodes: HINT_NODES } : undefined);
  const values = hint.status === 'done' ? hint.value : undefined;
  const advice = useMemo(() => values && advise(position, rules, values, canSwap), [position, rules, values, canSwap]);
  if (advice) return { move: advice.move, reply: tellAdvice(t, advice) };
  if (hint.status !== 'failed') return { reply: isAsked ? { text: t.coach.thinking() } : undefined };
  const cure = needsReload(hint) ? t.page.needsReload() : '';
  return { reply: { text: `${t.coach.noHint()} ${cure}`.trim(), brief: cure || t.coach.noHint() }, retry: hint.retry };
}
