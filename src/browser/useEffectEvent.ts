import { useCallback, useRef } from 'preact/hooks';

/** As in React: a function for effects to call, which sees the latest render and is no reason to run them again. */
export function useEffectEvent<Given extends unknown[], Result>(
  act: (...given: Given) => Result,
): (...given: Given) => Result {
  const latest = useRef(act);
  latest.current = act;
  return useCallback((...given) => latest.current(...given), []);
}
