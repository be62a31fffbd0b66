// Puzzles one after another: a round of practice or of cures, a teacher's set or the rules check.
import * as v from 'valibot';
import { mistakeOf } from '../../content/cures/ids';
import type { Cure } from '../../content/cures/ids';
import { runSchema } from '../../storage/records/runs';
import type { Run } from '../../storage/records/runs';
import { drillFor } from '../../tutor';
import type { Exercise, Tries } from '../../tutor';
import type { ExerciseRequest } from '../../tutor/tries';
import type { Activity, Arrival, Link } from '../controller';
import { askedSchema, openExercise, reduceExercise } from '../exercise/activity';
import type { ExerciseState } from '../exercise/activity';
import { isTried, noteTries } from './tries';

/** A run, with the puzzles that it asks. */
export interface OpenRun extends Run {
  readonly ids: readonly string[];
}

export interface RunState<Each extends OpenRun = OpenRun> {
  readonly run: Each;
  /** All that have been downloaded. */
  readonly puzzles: readonly Exercise[];
  /** What is on the board. Absent while it is on its way, and once the run is over. */
  readonly puzzle?: Exercise;
  readonly exercise?: ExerciseState;
  /** The board plays an example of this cure's rule, ahead of the cure itself. */
  readonly teaching?: Cure;
  /** What the history entry holds of the tries at a puzzle that is still on its way. */
  readonly resuming?: Pick<RunMemory<Each>, 'asked'> & { readonly isTranslated: boolean };
  /** Goes up with each new screen. */
  readonly screen: number;
  /** A request brought the screen, and not the address. */
  readonly isAskedFor?: boolean;
  /** The reader has said that the run is theirs, or there was no need to ask. */
  readonly isOwn?: boolean;
}

export type RunRequest<Each extends OpenRun = OpenRun> =
  | { readonly kind: 'try'; readonly request: ExerciseRequest }
  | { readonly kind: 'goTo'; readonly at: number }
  | { readonly kind: 'name'; readonly name: string }
  /** Leaves this run for another. */
  | { readonly kind: 'switch'; readonly run: Each }
  | { readonly kind: 'loaded'; readonly puzzles: readonly Exercise[] }
  | { readonly kind: 'next' | 'claim' };

export interface RunMemory<Each> {
  readonly run?: Each;
  /** The puzzle that was `asked` of. */
  readonly id?: string;
  readonly asked?: readonly ExerciseRequest[];
  readonly isOwn?: boolean;
}

/** What one kind of run does its own way. */
export interface RunHost<Each extends OpenRun> {
  /** The run that the build draws, and the puzzles that need no download. */
  readonly first: Each;
  readonly puzzles: readonly Exercise[];
  readonly load?: (ids: readonly string[], signal: AbortSignal) => Promise<readonly Exercise[]>;
  /** Reads a run that the history entry holds. Without this, the entry holds only the tries. */
  readonly schema?: v.GenericSchema<unknown, Each>;
  /** It starts afresh with every page load. */
  readonly isForgetful?: boolean;
  readonly isPersonal?: boolean;
  /** Each puzzle gets one try, and there is no way back. */
  readonly isTest?: boolean;
  /** The run ends on a card, from which the way on passes only what was missed. */
  readonly hasCard?: boolean;
  open(search: string): Each;
  /** A run that the history entry holds is of no more use. */
  isStale?(run: Each): boolean;
  /** Whether someone else on this device may have begun the run. */
  mayBeOthers?(arrival: Arrival<unknown>): boolean;
  /** In place of the next puzzle of the same run. */
  following?(run: Each): Each | undefined;
  /** Returns the run as it was saved. */
  save?(after: RunState<Each>, before: RunState<Each>, request: RunRequest<Each>): Each;
  refresh?(run: Each): Each;
  link?(run: Each, request?: RunRequest<Each>): Omit<Link, 'memory'>;
}

export const openRunEntries = { ...runSchema.entries, ids: v.array(v.string()) };

export const missedIn = (run: OpenRun): number[] => run.ids.flatMap((id, at) => (run.solved.includes(id) ? [] : at));

/** One past the last puzzle is the end. */
export const nextPlace = (run: OpenRun): number =>
  run.isFinished ? (missedIn(run).find((at) => at > run.at) ?? run.ids.length) : run.at + 1;

const isCure = (puzzle: Exercise): puzzle is Cure => 'mistake' in puzzle;

/** The rule is taught again before the first cure of each mistake. */
function needsTeaching(puzzle: Exercise, run: OpenRun): puzzle is Cure {
  if (!isCure(puzzle) || isTried(run, puzzle.id)) return false;
  return run.ids.findIndex((id) => mistakeOf(id) === puzzle.mistake) === run.at;
}

/** Puts the run's open puzzle on the board, if it has been downloaded. */
function setUp<Each extends OpenRun>(state: RunState<Each>, mayTeach = true): RunState<Each> {
  const { run, resuming } = state;
  const puzzle = state.puzzles.find(({ id }) => id === run.ids[run.at]);
  const cleared = { ...state, puzzle: undefined, exercise: undefined, teaching: undefined };
  if (!puzzle) return cleared;
  if (mayTeach && needsTeaching(puzzle, run)) {
    const exercise = reduceExercise(openExercise(drillFor(puzzle.example)), 'show');
    return { ...cleared, puzzle: puzzle.example, exercise, teaching: puzzle };
  }
  const exercise = openExercise(drillFor(puzzle), resuming?.asked, resuming?.isTranslated);
  return { ...cleared, puzzle, exercise, resuming: undefined };
}

const nextScreen = <Each extends OpenRun>(state: RunState<Each>, run: Each, mayTeach?: boolean): RunState<Each> =>
  setUp({ ...state, run, resuming: undefined, screen: state.screen + 1, isAskedFor: true }, mayTeach);

export type RunActivity<Each extends OpenRun> = Activity<RunState<Each>, RunRequest<Each>, RunMemory<Each>>;

export function runActivity<Each extends OpenRun>(host: RunHost<Each>): RunActivity<Each> {
  const { first, puzzles, load, isTest, isPersonal } = host;
  const moved = (run: Each, at: number): Each => ({
    ...run,
    at,
    isFinished: run.isFinished || (host.hasCard && at > 0 && at >= run.ids.length) || undefined,
  });

  function answer(state: RunState<Each>, request: ExerciseRequest): RunState<Each> {
    const { run, puzzle, exercise, teaching } = state;
    if (!puzzle || !exercise || teaching || (isTest && isTried(run, puzzle.id))) return state;
    const next = reduceExercise(exercise, request);
    return { ...state, exercise: next, run: noteTries(run, puzzle, next.tries) };
  }

  function reduce(state: RunState<Each>, request: RunRequest<Each>): RunState<Each> {
    const { run } = state;
    switch (request.kind) {
      case 'try':
        return answer(state, request.request);
      case 'next':
        if (state.teaching) return nextScreen(state, run, false);
        return run.at < run.ids.length ? nextScreen(state, host.following?.(run) ?? moved(run, nextPlace(run))) : state;
      case 'goTo':
        return nextScreen(state, moved(run, request.at));
      case 'switch':
        return nextScreen(state, request.run);
      case 'name':
        return { ...state, run: { ...run, name: request.name } };
      case 'claim':
        return { ...state, isOwn: true };
      case 'loaded': {
        const loaded = { ...state, puzzles: [...new Set([...state.puzzles, ...request.puzzles])] };
        return state.puzzle ? loaded : setUp(loaded);
      }
    }
  }

  function open(arrival: Arrival<RunMemory<Each>>, before: RunState<Each>): RunState<Each> {
    const { search, memory = {}, isTranslated } = arrival;
    const kept = memory.run && (host.refresh?.(memory.run) ?? memory.run);
    const run = kept && !host.isStale?.(kept) ? kept : host.open(search);
    const resuming = memory.id === run.ids[run.at] && !isTest ? { asked: memory.asked, isTranslated } : undefined;
    const isOwn = memory.isOwn || !host.mayBeOthers?.(arrival);
    return setUp(
      { run, puzzles: before.puzzles, resuming, isOwn, screen: before.screen + 1 },
      !resuming?.asked?.length,
    );
  }

  function memoryOf({ run, exercise, teaching, resuming, isOwn }: RunState<Each>): RunMemory<Each> {
    const asked = teaching ? undefined : (exercise ?? resuming)?.asked;
    return { run: host.schema && run, id: run.ids[run.at], asked, isOwn };
  }

  const schema = v.object({
    run: v.optional(host.schema ?? v.never()),
    id: v.optional(v.string()),
    asked: v.optional(askedSchema),
    isOwn: v.optional(v.boolean()),
  });

  return {
    initial: setUp({ run: first, puzzles, screen: 0, isOwn: true }),
    slot: host.isForgetful ? undefined : { name: 'run', schema },
    isPersonal,
    open,
    reduce,
    save: (after, before, request) => ({ ...after, run: host.save?.(after, before, request) ?? after.run }),
    link(state, request) {
      // One puzzle that has only been opened can be found again from its address.
      const isOnlyOpened = !request && isPersonal && state.run.ids.length <= 1 && !state.exercise?.asked.length;
      return { ...host.link?.(state.run, request), memory: isOnlyOpened ? undefined : memoryOf(state) };
    },
    refresh(state) {
      const run = host.refresh?.(state.run) ?? state.run;
      if (run === state.run) return state;
      const isSameScreen = run.at === state.run.at && [undefined, run.id].includes(state.run.id);
      return isSameScreen ? { ...state, run } : nextScreen(state, run);
    },
    job({ run, puzzles: known, screen }) {
      const missing = run.ids.slice(run.at).filter((id) => known.every((puzzle) => puzzle.id !== id));
      if (!load || missing.length === 0) return undefined;
      // Asking for the same puzzles again must not wait for a download that has stalled.
      return { key: String(screen), run: async (signal) => ({ kind: 'loaded', puzzles: await load(missing, signal) }) };
    },
  };
}

/** The reader has made a new try at the puzzle on the board. */
export function newTry(
  after: RunState,
  before: RunState,
): { puzzle: Exercise; tries: Tries; before: Tries } | undefined {
  const [now, last] = [after.exercise?.tries, before.exercise?.tries];
  const isNew = now && last && after.screen === before.screen && now.attempt !== last.attempt;
  return isNew && after.puzzle ? { puzzle: after.puzzle, tries: now, before: last } : undefined;
}
