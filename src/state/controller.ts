// The one place that handles arriving, Back, a reload, another tab, a change of learner and saving.
import { batch, signal } from '@preact/signals';
import type { ReadonlySignal } from '@preact/signals';
import { learnerCheck } from '../storage/playing';
import type { Address, AddressChange, Slot } from './address';

/** What an activity is opened from. */
export interface Arrival<Memory> {
  readonly search: string;
  readonly hash: string;
  readonly memory?: Memory;
  readonly isTranslated: boolean;
}

/** What the address says of a state. A part that is left out stays as it is. */
export interface Link extends AddressChange {
  /** As the activity's slot reads it. */
  readonly memory?: unknown;
  /** Back returns to the state before. */
  readonly isNewEntry?: boolean;
}

/** Slow work that a state waits for, such as the computer's move. Its result is the next request. */
export interface Job<Request> {
  /** While this stays the same, so does the job. Once it changes, the job is called off and its result dropped. */
  readonly key: string;
  run(signal: AbortSignal): Promise<Request>;
}

export interface Activity<State, Request, Memory = unknown> {
  /** What the build draws, before any address or storage has been read. */
  readonly initial: State;
  readonly slot?: Slot<Memory>;
  /** Its address shows one learner's play, so the next learner gets a bare one. */
  readonly isPersonal?: boolean;
  /** On loading, after Back or Forward, and for a new learner. It saves nothing but a delivery. */
  open(arrival: Arrival<Memory>, before: State): State;
  /** Returns the same state if the request does not apply. */
  reduce(state: State, request: Request): State;
  /** Writes what a request has changed to storage, and returns the state as it was saved. */
  save?(after: State, before: State, request: Request): State;
  /** There is no request when the state was opened or refreshed. */
  link?(state: State, request?: Request): Link;
  /** Takes in what another tab has saved. Returns the same state if that is nothing. */
  refresh?(state: State): State;
  job?(state: State): Job<Request> | undefined;
}

export interface Failed {
  readonly status: 'failed';
  readonly error: unknown;
  readonly retry: () => void;
  /** Trying again has already failed once. */
  readonly isRepeated: boolean;
}

export interface Controller<State, Request> {
  readonly state: ReadonlySignal<State>;
  /** The state's job has failed. */
  readonly failed: ReadonlySignal<Failed | undefined>;
  /** Saves within the call, so that not even an instant reload loses anything. */
  ask(request: Request): void;
  /** Opens the address and follows it. Returns the way to stop. */
  start(): () => void;
}

/** What a controller runs in. */
export interface Tab {
  readonly address: Address;
  /** Changes when this tab hears that storage has. From another tab, that is a moment late. */
  readonly storage: ReadonlySignal<unknown>;
}

export function createController<State, Request, Memory>(
  activity: Activity<State, Request, Memory>,
  { address, storage }: Tab,
): Controller<State, Request> {
  const state = signal(activity.initial);
  const failed = signal<Failed>();
  let hasNewLearner = (): boolean => false;
  let running: { key: string; stop: AbortController } | undefined;

  function write({ memory, search, hash }: Link = {}): void {
    if (activity.slot && memory !== undefined) address.remember(activity.slot, memory, { search, hash });
    else if ((search ?? hash) !== undefined) address.replace({ search, hash });
  }

  function runJob(job: Job<Request> | undefined, isRepeated = false): void {
    running?.stop.abort();
    running = job && { key: job.key, stop: new AbortController() };
    failed.value = undefined;
    if (!job || !running) return;
    const { signal: stopped } = running.stop;
    job.run(stopped).then(
      (request) => stopped.aborted || ask(request),
      (error) =>
        stopped.aborted || (failed.value = { status: 'failed', error, isRepeated, retry: () => runJob(job, true) }),
    );
  }

  function show(next: State, request?: Request): void {
    const link = activity.link?.(next, request);
    if (link?.isNewEntry) {
      write(activity.link?.(state.peek(), request));
      address.push({});
    }
    write(link);
    state.value = next;
    const job = activity.job?.(next);
    if (job?.key !== running?.key) runJob(job);
  }

  function arrive(isForNewLearner = false): void {
    hasNewLearner = learnerCheck();
    if (activity.isPersonal && (isForNewLearner || address.isOthers)) address.replace({ search: '' });
    const { search, hash, isTranslated } = address;
    const memory = activity.slot && address.recall(activity.slot);
    runJob(undefined);
    show(activity.open({ search, hash, memory, isTranslated }, state.peek()));
  }

  /** Returns whether the state was behind storage. */
  function catchUp(): boolean {
    const before = state.peek();
    if (hasNewLearner()) {
      // Without a mark, as where storage is blocked, nothing else would tell whose the memory is.
      if (activity.slot && !address.isOthers) address.forget(activity.slot);
      arrive(true);
      return true;
    }
    const fresh = activity.refresh?.(before) ?? before;
    if (fresh !== before) show(fresh);
    return fresh !== before;
  }

  // In a batch, whoever follows storage or the address hears only once the whole step is made.
  function ask(request: Request): void {
    batch(() => {
      // The request was meant for what was on the screen, so it lapses with that.
      if (catchUp()) return;
      const before = state.peek();
      const after = activity.reduce(before, request);
      if (after !== before) show(activity.save?.(after, before, request) ?? after, request);
    });
  }

  function start(): () => void {
    const stops = [address.arrivals.subscribe(() => batch(arrive)), storage.subscribe(() => batch(catchUp))];
    return () => {
      stops.forEach((stop) => stop());
      runJob(undefined);
    };
  }

  return { state, failed, ask, start };
}
