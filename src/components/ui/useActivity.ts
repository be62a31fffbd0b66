import { useRef, useState } from 'preact/hooks';

export interface Activity<State, Request> {
  readonly state: State;
  readonly ask: (request: Request) => void;
  /** Shows a state that came from elsewhere, such as the address. It is not reported as a change. */
  readonly open: (state: State) => void;
  /** The state at this moment, which a listener from an earlier render needs. */
  readonly latest: () => State;
}

/** A reducer whose changes are reported within the tap, so that not even an instant reload loses what they save. */
export function useActivity<State, Request>(
  reduce: (state: State, request: Request) => State,
  first: () => State,
  onChange: (state: State, before: State, request: Request) => void,
): Activity<State, Request> {
  const [state, setState] = useState(first);
  // Two taps can arrive before a render, and the second must build on the first.
  const latest = useRef(state);
  const open = (next: State): void => setState((latest.current = next));
  const ask = (request: Request): void => {
    const before = latest.current;
    open(reduce(before, request));
    if (latest.current !== before) onChange(latest.current, before, request);
  };
  return { state, ask, open, latest: () => latest.current };
}
