// The rounds of `/practice/`, on the shared run.
import * as v from 'valibot';
import { LEVELS, placeOf } from '../../content/puzzles/themes';
import { newShortId } from '../../storage/ids';
import { roundSchema } from '../../storage/records/practice';
import { records } from '../../storage/registry';
import type { Exercise } from '../../tutor';
import { noteMistake } from '../exercise/mistakes';
import { newTry, runActivity } from '../run/activity';
import type { RunActivity, RunRequest, RunState } from '../run/activity';
import { isTried } from '../run/tries';
import type { Catalog } from '../../content/puzzles';
import { levelIn } from './climb';
import { dayOf, withToday } from './days';
import { afterFirstTry, afterSolving } from './misses';
import { blankRound, labelled, roundAt, savedRounds, themeOfRound } from './opening';
import type { Round } from './opening';
import { ownPuzzle } from './ownPuzzles';
import { ROUND_LENGTH, nextInTheme } from './round';

/** Beside the latest of each kind, so that Back finds a round as it was last left. */
const RECENT_ROUNDS = 5;

export const lengthOf = (round: Round): number => (themeOfRound(round) ? ROUND_LENGTH : round.ids.length);

/** The next puzzle, or the end. A retry from the end goes straight back there. */
function following(round: Round, catalog: Catalog): Round {
  const { ids, at, isFinished } = round;
  if (isFinished) return { ...round, at: ids.length };
  const isSkipped = !isTried(round, ids[at]);
  const next = { ...round, at: at + 1, helped: isSkipped ? [...round.helped, ids[at]] : round.helped };
  if (next.at === lengthOf(round)) return { ...next, isFinished: true };
  const data = isSkipped ? afterFirstTry(records.practice.read(), ids[at], false) : records.practice.read();
  const theme = themeOfRound(round);
  if (!theme) return labelled(next);
  // A round that a link began above the reader's level stays there until the first miss.
  const linked = LEVELS.find((each) => each === placeOf(ids[0]).level && each > levelIn(data, theme));
  const level = round.level ?? (next.helped.length === 0 ? linked : undefined);
  return labelled({ ...next, ids: [...ids, nextInTheme({ catalog, data, ids }, theme, level)] });
}

function saveProgress(after: Round, before: Round): void {
  const id = before.ids[before.at];
  const isFirstTry = isTried(after, id) && !isTried(before, id);
  records.practice.update((old) => {
    const tried = isFirstTry ? afterFirstTry(old, id, !after.helped.includes(id)) : old;
    return {
      ...(after.solved.includes(id) ? afterSolving(tried, id) : tried),
      days: after.isFinished && !before.isFinished && after.solved.length > 0 ? withToday(old.days) : old.days,
      // A round across themes is an outing, from which the reader returns to their own.
      last: themeOfRound(after) ? id : old.last,
    };
  });
}

function saveRound(round: Round): void {
  records.rounds.update(({ rounds }) => {
    const all = [v.parse(roundSchema, round), ...rounds.filter(({ id }) => id !== round.id)];
    return {
      rounds: all.filter(({ set }, at) => at < RECENT_ROUNDS || all.findIndex((each) => each.set === set) === at),
    };
  });
}

function save(after: RunState<Round>, before: RunState<Round>, { kind }: RunRequest<Round>): Round {
  if (kind !== 'try' && kind !== 'next' && kind !== 'goTo') return after.run;
  const tried = newTry(after, before);
  // Trying other pits once it is solved is curiosity, not a mistake.
  if (tried && !before.run.solved.includes(tried.puzzle.id)) noteMistake(tried.puzzle, tried.tries, tried.before);
  const round = { ...after.run, id: after.run.id ?? newShortId() };
  if (kind !== 'goTo') saveProgress(round, before.run);
  saveRound(round);
  return round;
}

const textOf = (round: Round): string => JSON.stringify(v.parse(roundSchema, round));

/** An unplayed round becomes the one that another tab has begun from the same link. */
function refresh(round: Round, catalog: Catalog): Round {
  const { id, set, day, ids, refusal } = round;
  if (refusal) return round;
  const isSame = (other: Round): boolean =>
    id
      ? other.id === id
      : other.set === set &&
        other.day === day &&
        !other.isFinished &&
        (!themeOfRound(round) || other.ids[other.at] === ids[0]);
  const saved = savedRounds(catalog).find(isSame);
  const fresh = labelled(saved ?? round);
  return textOf(fresh) === textOf(round) ? round : fresh;
}

function searchOf(round: Round): string {
  const { set, ids, at } = round;
  if (!themeOfRound(round)) return `mode=${set}`;
  return at < ids.length ? `puzzle=${ids[at]}` : `theme=${set}`;
}

/** `built` is the puzzle that is in the page. */
export const practiceActivity = (
  built: Exercise,
  catalog: Catalog,
  load: (ids: readonly string[], signal: AbortSignal) => Promise<readonly Exercise[]>,
): RunActivity<Round> =>
  runActivity<Round>({
    first: blankRound('capture', [built.id]),
    puzzles: [built],
    load: async (ids, signal) => [...(await load(ids, signal)), ...ids.flatMap((id) => ownPuzzle(id) ?? [])],
    schema: v.object({ ...roundSchema.entries, name: v.string() }),
    isPersonal: true,
    open: (search) => roundAt(search, catalog),
    // Another day's five are kept only while they are being played.
    isStale: ({ id, day = dayOf(), isFinished }) => day !== dayOf() && (!id || isFinished === true),
    following: (round) => following(round, catalog),
    save,
    refresh: (round) => refresh(round, catalog),
    link: (round, request) => ({
      search: round.refusal || !(request ?? round.id) ? undefined : searchOf(round),
      isNewEntry: request?.kind === 'switch',
    }),
  });
