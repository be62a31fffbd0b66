import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { prefersReducedMotion, scoopOf } from './useFlight';

interface Props {
  readonly count: number;
  /** Stones just won by a capture or a sweep. */
  readonly gain?: number;
  readonly flightTime: number;
}

/** It ticks up as each stone of a scooped pile lands. */
export function StoreCount({ count, gain, flightTime }: Props): JSX.Element {
  const last = useRef(count);
  const [inAir, setInAir] = useState(0);
  const tickUp = useEffectEvent(() => {
    const flying = count - last.current === gain && !prefersReducedMotion() ? gain : 0;
    last.current = count;
    setInAir(flying);
    const timers = Array.from({ length: flying }, (_, stone) => {
      const { delay, duration } = scoopOf(stone, flying, flightTime);
      return setTimeout(() => setInAir(flying - stone - 1), delay + duration);
    });
    return () => timers.forEach(clearTimeout);
  });
  useLayoutEffect(() => tickUp(), [count]);
  return <span class="count">{count - inAir}</span>;
}
