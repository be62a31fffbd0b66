import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cue } from '../../../components/board/audio/cues';
import { useWords } from '../../../components/ui/useWords';
import type { Progress } from './useShow';

export interface Clock {
  /** Counted from 0. */
  readonly round: number;
  readonly rounds: number;
  /** Those left in this round. */
  readonly seconds: number;
}

export const toggled = ({ spent = 0, since }: Progress): Progress =>
  since === undefined ? { spent, since: Date.now() } : { spent: spent + Date.now() - since };

/** Counts down `minutes`, in equal rounds. It chimes after each, if sound is on. */
export function useClock({ spent = 0, since }: Progress, minutes: number, rounds: number): Clock {
  const [, setNow] = useState(0);
  const gone = Math.floor((spent + (since === undefined ? 0 : Date.now() - since)) / 1000);
  const length = (minutes * 60) / rounds;
  const finished = Math.min(Math.floor(gone / length), rounds);
  const isRunning = since !== undefined && finished < rounds;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setNow(Date.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
  const isChime = since !== undefined && gone === finished * length && gone > 0;
  useEffect(() => void (isChime && cue({ isWin: true })), [isChime]);

  const round = Math.min(finished, rounds - 1);
  return { round, rounds, seconds: Math.max((round + 1) * length - gone, 0) };
}

export function Timer({ clock: { round, rounds, seconds } }: { clock: Clock }): JSX.Element {
  const t = useWords();
  return (
    <>
      <p class="given" aria-live="polite">
        {rounds > 1 && t.present.round({ number: round + 1, total: rounds })}
      </p>
      <p class="timer" role="timer">
        {seconds > 0 ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}` : t.present.timeUp()}
      </p>
    </>
  );
}
