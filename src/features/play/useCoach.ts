import type { HTMLAttributes } from 'preact';
import { useMemo } from 'preact/hooks';
import { useHint } from '../../components/game/useHint';
import { useWords } from '../../components/ui/useWords';
import { pitOf, play, refusalAt } from '../../engine/core';
import type { Position, Rules } from '../../engine/core';
import { tellPreview, tellThreat } from '../../narration/coach';
import type { Reply } from '../../narration/reply';
import { threatTo } from '../../tutor/coach';
import { usePreview } from './usePreview';

interface Scene {
  readonly position: Position;
  readonly rules: Rules;
  readonly canSwap: boolean;
  /** The name of whoever is not to move. */
  readonly rival: string;
  readonly wantsHint?: boolean;
}

export interface Coach {
  /** To what the reader pointed at or asked for. */
  readonly answer?: Reply;
  /** Said unasked. */
  readonly warning?: Reply;
  readonly listeners: HTMLAttributes<HTMLDivElement>;
  /** Given when the search for a hint has failed. */
  readonly retry?: () => void;
}

/** What the coach has to say to the person to move. */
export function useCoach({ position, rules, canSwap, rival, wantsHint }: Scene, isOn: boolean): Coach {
  const t = useWords();
  const { cell, isHeld, listeners } = usePreview(position, isOn);
  const hint = useHint(position, rules, isOn && wantsHint === true, canSwap);
  const threat = useMemo(() => (isOn ? threatTo(position, rules) : []), [position, rules, isOn]);

  function answer(): Reply | undefined {
    if (cell !== undefined && !refusalAt(position, cell, rules))
      return tellPreview(t, play(position, pitOf(cell), rules), isHeld);
    return hint.reply;
  }

  return {
    answer: isOn ? answer() : undefined,
    warning: isOn ? tellThreat(t, threat, rival) : undefined,
    listeners,
    retry: hint.retry,
  };
}
