import { useCallback, useState } from 'preact/hooks';

/** As in React: a function for effects to call, which sees the latest render and is no reason to run them again. */
export function useEffectEvent<Given extends unknown[], Result>(
  act: (...given: Given) => Result,
): (...given: Given) => Result {
  // `useRef` keeps its first value for good. That holds the first render's elements, and they hold every later one's.
  const [latest] = useState({ act });
  latest.act = act;
  return useCallback((...given) => latest.act(...given), [latest]);
}
