// Which round a link to `/practice/` opens.
import { FIRST_PUZZLE, THEMES, themeOf, tidyId } from '../../content/puzzles/themes';
import type { Level, Theme } from '../../content/puzzles/themes';
import type { NotationError } from '../../engine/core';
import { excerpt } from '../../engine/notation/text';
import type { PracticeData, SavedRound } from '../../storage/records/practice';
import { records } from '../../storage/registry';
import { isTried } from '../run/tries';
import { exists } from './catalog';
import type { Catalog } from '../../content/puzzles';
import { climbOf, themeAfter } from './climb';
import { dayOf } from './days';
import { isMissed } from './misses';
import { ownPuzzle } from './ownPuzzles';
import { parsePracticeLink } from './practiceLink';
import { drawDaily, drawMixed, nextInTheme } from './round';

export type PracticeRefusal = NotationError | { readonly code: 'unknown-puzzle'; readonly text: string };

export interface Round extends SavedRound {
  readonly name: string;
  /** Why the link names no puzzle. */
  readonly refusal?: PracticeRefusal;
}

export const blankRound = (set: string, ids: string[]): Round => ({
  set,
  ids,
  at: 0,
  solved: [],
  helped: [],
  secondGoes: [],
  repeats: [],
  name: '',
});

/** Nothing, for a round across themes. */
export const themeOfRound = ({ set }: SavedRound): Theme | undefined => THEMES.find((theme) => theme === set);

/** Notes whether the reader has met the open puzzle before, which may have been since the round was drawn. */
export function labelled(round: Round): Round {
  const data = records.practice.read();
  const { ids, at, secondGoes, repeats } = round;
  const id = ids[at];
  if (isTried(round, id) || [...secondGoes, ...repeats].includes(id)) return round;
  if (isMissed(data, id)) return { ...round, secondGoes: [...secondGoes, id] };
  return data.solved.includes(id) ? { ...round, repeats: [...repeats, id] } : round;
}

/** The latest first, without any that has a puzzle which this release does not know. */
export const savedRounds = (catalog: Catalog): Round[] =>
  records.rounds
    .read()
    .rounds.filter(({ ids, at }) => at <= ids.length && ids.every((id) => exists(catalog, id) || ownPuzzle(id)))
    .map((round) => ({ ...round, name: '' }));

/** The latest round of a kind, if it was left in the middle. */
function leftRound(catalog: Catalog, set: string): Round | undefined {
  const latest = savedRounds(catalog).find((round) => round.set === set);
  return latest?.isFinished ? undefined : latest;
}

const themeRound = (data: PracticeData, theme: Theme, first: string, level?: Level): Round => ({
  ...blankRound(theme, [first]),
  level,
  from: climbOf(data, theme).best,
});

function roundIn(catalog: Catalog, data: PracticeData, theme: Theme, level?: Level): Round {
  const left = leftRound(catalog, theme);
  if (left && (!level || left.level === level)) return left;
  return themeRound(data, theme, nextInTheme({ catalog, data, ids: [] }, theme, level), level);
}

const mixedRound = (catalog: Catalog, data: PracticeData): Round =>
  leftRound(catalog, 'mixed') ?? blankRound('mixed', drawMixed(catalog, data));

const dailyRound = (catalog: Catalog, data: PracticeData): Round =>
  savedRounds(catalog).find(({ day }) => day === dayOf()) ?? {
    ...blankRound('daily', drawDaily(catalog, data)),
    day: dayOf(),
  };

function roundFrom(catalog: Catalog, data: PracticeData, puzzle: string): Round {
  const id = tidyId(puzzle);
  const theme = themeOf(id);
  if (!theme || !exists(catalog, id))
    return { ...blankRound('', []), refusal: { code: 'unknown-puzzle', text: excerpt(puzzle) } };
  const left = leftRound(catalog, theme);
  return left?.ids[left.at] === id ? left : themeRound(data, theme, id);
}

/** The theme that the reader is working in, or the next one. Nothing, once all are mastered. */
export const ownTheme = (data: PracticeData): Theme | undefined =>
  themeAfter(data, themeOf(data.last ?? FIRST_PUZZLE) ?? 'capture');

function ownRound(catalog: Catalog, data: PracticeData): Round {
  const [left, theme] = [leftRound(catalog, themeOf(data.last ?? '') ?? ''), ownTheme(data)];
  return left ?? (theme ? roundIn(catalog, data, theme) : mixedRound(catalog, data));
}

export function roundAt(search: string, catalog: Catalog): Round {
  const [link, data] = [parsePracticeLink(search), records.practice.read()];
  if (!link.ok) return { ...blankRound('', []), refusal: link.error };
  const { puzzle, mode, theme, level } = link.value;
  if (puzzle) return labelled(roundFrom(catalog, data, puzzle));
  if (mode) return labelled((mode === 'daily' ? dailyRound : mixedRound)(catalog, data));
  return labelled(theme || level ? roundIn(catalog, data, theme ?? 'capture', level) : ownRound(catalog, data));
}
