// The runs of `/practice/`: one puzzle after another, the puzzle of the day, or a mixed round.
import * as v from 'valibot';
import { themeOf, tidyId } from '../../content/puzzles';
import { FIRST_PUZZLE } from '../../content/puzzles/themes';
import type { NotationError } from '../../engine/core';
import { excerpt } from '../../engine/notation/text';
import type { PracticeData } from '../../storage/records/practice';
import { records } from '../../storage/registry';
import { parseStored } from '../../storage/webStorage';
import type { Exercise } from '../../tutor';
import { noteMistake } from '../exercise/mistakes';
import { newTry, openRunEntries, runActivity } from '../run/activity';
import type { OpenRun, RunActivity, RunHost, RunRequest, RunState } from '../run/activity';
import { dailyPuzzleId } from './daily';
import { afterLeaving, afterMiss, afterSolving, isMissed } from './misses';
import { exists, idsOfTheme, nextPuzzle, nextTheme } from './order';
import type { Totals } from './order';
import { parsePracticeLink } from './practiceLink';
import { drawRound } from './round';

export type PracticeRefusal = NotationError | { readonly code: 'unknown-puzzle'; readonly text: string };

/** Outside a mixed round, each puzzle is a run of its own, with its own history entry. */
export interface PracticeRun extends OpenRun {
  readonly set: 'practice' | 'daily' | 'mixed';
  /** The puzzle was missed on an earlier visit to it. */
  readonly isBack?: boolean;
  /** Where the reader is in their level, which a missed puzzle that comes back does not change. */
  readonly place?: string;
  /** The address is bare, and stays so. */
  readonly isBare?: boolean;
  /** Why the link names no puzzle. */
  readonly refusal?: PracticeRefusal;
}

const schema = v.object({
  ...openRunEntries,
  set: v.picklist(['practice', 'daily', 'mixed']),
  ids: v.pipe(v.array(v.string()), v.nonEmpty()),
  isBack: v.optional(v.boolean()),
  place: v.optional(v.string()),
  isBare: v.optional(v.boolean()),
});

const runOf = (set: PracticeRun['set'], ids: readonly string[]): PracticeRun => ({
  set,
  ids,
  at: 0,
  solved: [],
  helped: [],
  name: '',
});

function puzzleRun(id: string, data: PracticeData, place = id): PracticeRun {
  const isBack = isMissed(data, id) && data.slipped !== id;
  return { ...runOf('practice', [id]), isBack, place: isBack && themeOf(place) === themeOf(id) ? place : id };
}

function runAfter(id: string, data: PracticeData, totals: Totals, place = id): PracticeRun {
  const theme = nextTheme(data, totals, themeOf(id) ?? 'capture', id);
  return puzzleRun(nextPuzzle(idsOfTheme(totals, theme), data, id, place), data, place);
}

/** Where the reader left off. */
function ownRun(data: PracticeData, totals: Totals): PracticeRun {
  const { last = FIRST_PUZZLE } = data;
  if (data.solved.includes(last)) return runAfter(last, data, totals);
  return puzzleRun(
    exists(totals, last) ? last : nextPuzzle(idsOfTheme(totals, themeOf(last) ?? 'capture'), data),
    data,
  );
}

const ids = v.array(v.string());
const storedRound = v.object({ ids, at: v.number(), solved: ids, slipped: ids });

/** The round that was left unfinished, or else a new one. */
function mixedRun(data: PracticeData, totals: Totals): PracticeRun {
  const left = parseStored(records.round.read().round);
  if (!v.is(storedRound, left)) return runOf('mixed', drawRound(data, totals, Math.random));
  return { ...runOf('mixed', left.ids), at: left.at, solved: left.solved, helped: left.slipped };
}

function saveRound({ ids, at, solved, helped }: PracticeRun): void {
  records.round.update(() => ({ round: at < ids.length ? JSON.stringify({ ids, at, solved, slipped: helped }) : '' }));
}

/** The run that a link to the page asks for. */
export function practiceRunAt(search: string, totals: Totals): PracticeRun {
  const [link, data] = [parsePracticeLink(search), records.practice.read()];
  if (!link.ok) return { ...runOf('practice', []), refusal: link.error };
  const { mode, theme, level, puzzle = mode === 'daily' ? dailyPuzzleId() : undefined } = link.value;
  if (puzzle) {
    const id = tidyId(puzzle);
    if (!exists(totals, id))
      return { ...runOf('practice', []), refusal: { code: 'unknown-puzzle', text: excerpt(puzzle) } };
    return id === dailyPuzzleId() ? runOf('daily', [id]) : puzzleRun(id, data);
  }
  if (mode === 'mixed') return mixedRun(data, totals);
  if (theme || level)
    return puzzleRun(nextPuzzle(idsOfTheme(totals, theme ?? 'capture', level && [level]), data), data);
  const own = ownRun(data, totals);
  return { ...own, isBare: own.ids[0] === FIRST_PUZZLE };
}

/** Solved before this visit. The puzzle of the day and a round ask even a solved puzzle afresh. */
export function wasSolved(run: PracticeRun, data: PracticeData): boolean {
  const id = run.ids[run.at];
  return run.set === 'practice' ? data.solved.includes(id) && !isMissed(data, id) : run.solved.includes(id);
}

function saveTry(after: RunState<PracticeRun>, before: RunState<PracticeRun>): void {
  const tried = newTry(after, before);
  if (!tried) return;
  const { puzzle, tries } = tried;
  // Trying other pits once it is solved is curiosity, not a miss.
  const isCurious = wasSolved(before.run, records.practice.read());
  if (!isCurious) noteMistake(puzzle, tries, tried.before);
  const { result } = tries.attempt;
  if (result === 'solved') records.practice.update((data) => afterSolving(data, puzzle.id));
  else if ((result === 'missed' || tries.isShown) && !isCurious)
    records.practice.update((data) => afterMiss(data, puzzle.id));
}

function save(
  after: RunState<PracticeRun>,
  before: RunState<PracticeRun>,
  { kind }: RunRequest<PracticeRun>,
): PracticeRun {
  const { run } = after;
  if (kind !== 'try' && kind !== 'next') return run;
  saveTry(after, before);
  if (kind === 'next') records.practice.update((data) => afterLeaving(data, before.run.ids[before.run.at]));
  if (run.set === 'mixed') saveRound(run);
  // The puzzle of the day and a round are outings, from which the reader returns to their place.
  if (before.run.set === 'practice' && records.practice.read().last !== run.ids[0])
    records.practice.update((data) => ({ ...data, last: run.ids[0] }));
  return run;
}

function searchOf({ set, ids, isBare, refusal }: PracticeRun): string | undefined {
  if (refusal) return undefined;
  if (set === 'mixed') return 'mode=mixed';
  return isBare ? '' : `puzzle=${ids[0]}`;
}

/** `built` is the puzzle that is in the page. */
export const practiceActivity = (
  built: Exercise,
  totals: Totals,
  load: RunHost<PracticeRun>['load'],
): RunActivity<PracticeRun> =>
  runActivity<PracticeRun>({
    first: runOf('practice', [built.id]),
    puzzles: [built],
    load,
    schema,
    isPersonal: true,
    open: (search) => practiceRunAt(search, totals),
    following({ set, ids: [id], place }) {
      if (set === 'mixed') return undefined;
      const data = afterLeaving(records.practice.read(), id);
      return set === 'daily' ? ownRun(data, totals) : runAfter(id, data, totals, place);
    },
    save,
    link: (run, request) => ({
      search: searchOf(run),
      isNewEntry: request?.kind === 'switch' || (request?.kind === 'next' && run.set !== 'mixed'),
    }),
  });
