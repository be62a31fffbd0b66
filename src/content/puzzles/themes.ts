import { tidy } from '../../engine/notation/text';

/** In the order of the lessons that teach them. */
export const THEMES = [
  'landing',
  'chain',
  'capture',
  'biggest',
  'near-miss',
  'combination',
  'defend',
  'endgame',
  'hoard',
  'starve',
  'avalanche',
] as const;
export type Theme = (typeof THEMES)[number];

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** The lesson that teaches each theme. */
export const LESSON_OF = {
  landing: 'one-turn',
  chain: 'extra-turn',
  capture: 'capture',
  biggest: 'capture',
  'near-miss': 'capture',
  combination: 'strategy',
  defend: 'strategy',
  endgame: 'endgame',
  hoard: 'hoarding',
  starve: 'starving',
  avalanche: 'avalanche',
} as const satisfies Record<Theme, string>;

/** Permanent. None can be mistaken for a digit. */
const LETTERS: Record<Theme, string> = {
  landing: 'w',
  chain: 'x',
  capture: 'c',
  biggest: 'b',
  'near-miss': 'n',
  combination: 'm',
  defend: 'd',
  endgame: 'e',
  hoard: 'h',
  starve: 't',
  avalanche: 'v',
};

/** The capture lesson's own puzzle, which keeps its id here. */
export const FIRST_PUZZLE = 'capture-puzzle';

/** A theme's letter, the level, and a number within that level, as in `c207`. */
export function idFor(theme: Theme, level: Level, number: number): string {
  const id = `${LETTERS[theme]}${level}${String(number).padStart(2, '0')}`;
  return id === 'c101' ? FIRST_PUZZLE : id;
}

/** An id as it is stored, from one that was typed or pasted. */
export const tidyId = (text: string): string => tidy(text).replace(/[\s_-]+/g, '-');

/** The theme that an id would belong to. Only the theme's data can say whether there is such a puzzle. */
export function themeOf(text: string): Theme | undefined {
  const id = tidyId(text);
  if (id === FIRST_PUZZLE) return 'capture';
  return /^.[123]\d\d+$/.test(id) ? THEMES.find((theme) => LETTERS[theme] === id[0]) : undefined;
}

/** A puzzle's level and its number within that level, from an id as it is stored. */
export function placeOf(id: string): { level: number; number: number } {
  return id === FIRST_PUZZLE ? { level: 1, number: 1 } : { level: Number(id[1]), number: Number(id.slice(2)) };
}

export const themeRoute = (theme: Theme, level?: Level): string =>
  `/practice/?theme=${theme}${level ? `&level=${level}` : ''}`;
