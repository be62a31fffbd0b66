// Which puzzles make a round.
import { LEVELS, THEMES, placeOf, themeOf } from '../../content/puzzles/themes';
import type { Level, Theme } from '../../content/puzzles/themes';
import { pick, shuffled } from '../../engine/random';
import type { PracticeData } from '../../storage/records/practice';
import { exists, idsOfTheme } from './catalog';
import type { Catalog } from '../../content/puzzles';
import { PATH, climbOf, isMastered, levelIn } from './climb';
import { USUAL_THEMES, dailyPuzzleId } from './daily';
import { dueMisses, isMissed } from './misses';
import { ownPuzzleId } from './ownPuzzles';

export const ROUND_LENGTH = 5;
/** The rest are new, so that a round is never all old trouble. */
const MOST_MISSES = 2;

/** What a round is drawn from. */
export interface Draw {
  readonly catalog: Catalog;
  readonly data: PracticeData;
  /** The puzzles that it has already. */
  readonly ids: readonly string[];
}

/** The first new puzzle at the level. With none left, an old one. A master gets new ones from any level before that. */
function puzzleAt({ catalog, data, ids }: Draw, theme: Theme, chosen?: Level): string {
  const free = (levels: readonly Level[]): string[] =>
    idsOfTheme(catalog, theme, levels).filter((id) => !ids.includes(id));
  const atLevel = free([chosen ?? levelIn(data, theme)]);
  const others = !chosen && isMastered(data, theme) ? free([...LEVELS].reverse()) : [];
  const fresh = [...atLevel, ...others].find((id) => !data.solved.includes(id) && !isMissed(data, id));
  return fresh ?? dueMisses(data).find((id) => atLevel.includes(id)) ?? pick(atLevel, Math.random);
}

/** The second and fourth are a miss, if one is due and is not too hard for now. */
export function nextInTheme(draw: Draw, theme: Theme, chosen?: Level): string {
  const { catalog, data, ids } = draw;
  const fits = (id: string): boolean =>
    themeOf(id) === theme &&
    (chosen ? placeOf(id).level === chosen : placeOf(id).level <= levelIn(data, theme)) &&
    exists(catalog, id) &&
    !ids.includes(id);
  return (ids.length % 2 === 1 && dueMisses(data).find(fits)) || puzzleAt(draw, theme, chosen);
}

const missesFor = ({ catalog, data, ids }: Draw): string[] =>
  dueMisses(data)
    .filter((id) => exists(catalog, id) && !ids.includes(id))
    .slice(0, MOST_MISSES);

/** How many of a theme's puzzles the reader has solved or missed. */
const countMet = ({ solved, missed }: PracticeData, theme: Theme): number =>
  new Set([...solved, ...missed.map(({ id }) => id)].filter((id) => themeOf(id) === theme)).size;

const isInHand = (data: PracticeData, theme: Theme): boolean => !isMastered(data, theme) && countMet(data, theme) > 0;

/** Misses that are due, and then one puzzle each of themes drawn by lot. One that is in hand has two more tickets. */
export function drawMixed(catalog: Catalog, data: PracticeData): string[] {
  const ids = missesFor({ catalog, data, ids: [] });
  const lots = [...USUAL_THEMES, ...THEMES.flatMap((theme) => (isInHand(data, theme) ? [theme, theme] : []))];
  for (const theme of new Set(shuffled(lots, Math.random)))
    if (ids.length < ROUND_LENGTH) ids.push(puzzleAt({ catalog, data, ids }, theme));
  return shuffled(ids, Math.random);
}

/** Of the themes that the reader has been working in, the one where they stand lowest. A day's puzzle alone is not work. */
function weakestTheme(data: PracticeData): Theme {
  const open = PATH.filter((theme) => !isMastered(data, theme));
  const worked = open
    .filter((theme) => countMet(data, theme) > 1)
    .sort((one, other) => climbOf(data, one).step - climbOf(data, other).step);
  return worked.at(0) ?? open.at(0) ?? pick(PATH, Math.random);
}

/** The puzzle of the day, misses that are due, the weakest theme, and last a turning point of the reader's own. */
export function drawDaily(catalog: Catalog, data: PracticeData): string[] {
  const ids = [dailyPuzzleId(catalog)];
  ids.push(...missesFor({ catalog, data, ids }));
  const [own, theme] = [ownPuzzleId(data.turns), weakestTheme(data)];
  while (ids.length < ROUND_LENGTH - (own ? 1 : 0)) ids.push(puzzleAt({ catalog, data, ids }, theme));
  return own ? [...ids, own] : ids;
}
