import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useSaved } from '../../browser/useLive';
import type { Move } from '../../engine/core';
import type { Speed } from '../../storage/records/device';
import { records } from '../../storage/registry';
import { framesOf } from './frames';
import type { Frame } from './frames';
import { prefersReducedMotion } from './useFlight';

const STONE_TIME: Record<Speed, number> = { slow: 800, normal: 360, fast: 130 };

/** The voice must finish one number before the next stone falls. */
const COUNTED_STONE_TIME = 560;

/** A relay of hundreds of drops speeds up, so that it takes about as long as this many. */
const PATIENCE = 50;
/** Past this share of the usual time for a stone, frames are left out instead. */
const QUICKEST = 0.2;

export interface Playback {
  readonly frames: readonly Frame[];
  readonly index: number;
  readonly isRunning: boolean;
  readonly isAtEnd: boolean;
  readonly speed: Speed;
  readonly stoneTime: number;
  step(by: number): void;
  /** Goes on from where `step` stopped. */
  resume(): void;
  replay(): void;
  skip(): void;
}

/** The eye needs longer where something other than one more drop comes next. */
function beatsAfter({ event, hand }: Frame): number {
  if (!event) return 0.5;
  return hand ? 1 : 2.2;
}

/**
 * Shows `moves` stone by stone, starting again whenever it is given another array.
 * It only draws: the game itself is already at the end of them.
 */
export function usePlayback(moves: readonly Move[], startsAtEnd = false): Playback {
  return useFrames(
    useMemo(() => framesOf(moves), [moves]),
    startsAtEnd,
  );
}

interface Cursor {
  readonly frames: readonly Frame[];
  readonly index: number;
  readonly isPaused: boolean;
}

/** `startsAtEnd` counts only when the frames are new. */
export function useFrames(frames: readonly Frame[], startsAtEnd: boolean): Playback {
  const end = Math.max(frames.length - 1, 0);
  const first = useRef<Cursor>();
  if (first.current?.frames !== frames)
    first.current = { frames, index: startsAtEnd || end === 0 || prefersReducedMotion() ? end : 1, isPaused: false };
  const [moved, setCursor] = useState(first.current);
  const { index, isPaused } = moved.frames === frames ? moved : first.current;
  const goTo = (to: number, pause: boolean): void =>
    setCursor({ frames, index: Math.min(Math.max(to, 0), end), isPaused: pause });

  const speed = useSaved(records.speed, (saved) => saved.speed);
  const isCounted = useSaved(records.audio, ({ hasVoice }) => hasVoice) && speed === 'normal';
  const stoneTime =
    (isCounted ? COUNTED_STONE_TIME : STONE_TIME[speed]) * Math.min(1, Math.max(PATIENCE / frames.length, QUICKEST));
  const stride = Math.ceil((frames.length * QUICKEST) / PATIENCE);
  const isRunning = !isPaused && index < end;

  useEffect(() => {
    if (!isRunning) return undefined;
    // A timer can outlive its frame by a moment, and must not undo a step or a skip made since.
    const next = { frames, index: Math.min(index + stride, end), isPaused };
    const advance = (): void => setCursor((now) => (now === moved ? next : now));
    const timer = setTimeout(advance, stoneTime * beatsAfter(frames[index]));
    return () => clearTimeout(timer);
  }, [frames, moved, index, isPaused, isRunning, stoneTime, stride, end]);

  return {
    frames,
    index,
    isRunning,
    isAtEnd: index === end,
    speed,
    stoneTime,
    step: (by) => goTo(index + by, true),
    resume: () => goTo(index, false),
    replay: () => goTo(0, false),
    skip: () => goTo(end, true),
  };
}
