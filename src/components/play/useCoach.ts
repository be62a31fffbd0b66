import type { HTMLAttributes } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { pitOf, play, refusalAt } from '../../engine';
import type { Position, Rules } from '../../engine';
import type { Words } from '../../i18n';
import { advise, threatTo } from '../../tutor/coach';
import { useSolver } from '../solver/useSolver';
import type { Players } from '../telling/players';
import { tellAdvice, tellPreview, tellSettled, tellThreat } from './coaching';
import type { Remark } from './coaching';
import { usePreview } from './usePreview';

interface Scene {
  readonly position: Position;
  readonly rules: Rules;
  readonly players: Players;
  readonly canSwap: boolean;
}

interface Coach {
  readonly remark?: Remark;
  readonly listeners: HTMLAttributes<HTMLDivElement>;
  readonly askForHint: () => void;
}

const HINT_NODES = 500_000;

/** The one thing that the coach has to say to the person to move. What they asked about comes first. */
export function useCoach(t: Words, { position, rules, players, canSwap }: Scene, isOn: boolean): Coach {
  const { cell, isHeld, listeners } = usePreview(position, isOn);
  const [asked, setAsked] = useState<Position>();
  const isAsked = isOn && asked === position;
  const hint = useSolver(isAsked ? { kind: 'valueMoves', position, rules, nodes: HINT_NODES } : undefined);
  const values = hint.status === 'answered' ? hint.answer : undefined;
  const advice = useMemo(() => values && advise(position, rules, values, canSwap), [values, canSwap]);
  const threat = useMemo(() => (isOn ? threatTo(position, rules) : []), [position, isOn]);

  function remark(): Remark | undefined {
    if (cell !== undefined && !refusalAt(position, cell, rules))
      return tellPreview(t, play(position, pitOf(cell), rules), isHeld);
    if (advice) return tellAdvice(t, advice);
    if (isAsked) return { text: hint.status === 'failed' ? t.coach.noHint() : t.coach.thinking() };
    return tellSettled(t, position.board, players) ?? tellThreat(t, threat);
  }

  return {
    remark: isOn ? remark() : undefined,
    listeners,
    askForHint: hint.status === 'failed' ? hint.retry : () => setAsked(position),
  };
}
