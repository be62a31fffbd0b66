import { useLayoutEffect, useState } from 'preact/hooks';
import { createController } from '../state/controller';
import type { Activity, Failed } from '../state/controller';
import { storageChanges } from '../storage/changes';
import { address } from './address';

export interface Controlled<State, Request> {
  readonly state: State;
  readonly ask: (request: Request) => void;
  readonly failed?: Failed;
  /** The state at this moment, for code that has just asked. */
  readonly latest: () => State;
}

/** Runs an activity in this tab. It is made once: give the component a new `key` for another. */
export function useController<State, Request, Memory>(
  make: () => Activity<State, Request, Memory>,
): Controlled<State, Request> {
  const [{ state, failed, ask, start }] = useState(() =>
    createController(make(), { address, storage: storageChanges }),
  );
  useLayoutEffect(() => start(), [start]);
  return { state: state.value, failed: failed.value, ask, latest: () => state.peek() };
}
