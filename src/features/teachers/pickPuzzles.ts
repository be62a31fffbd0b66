import type { ThemePuzzle } from '../../content/puzzles';
import { shuffled } from '../../engine/random';

/** Draws evenly from each theme and level in `pool`. The set starts easy, and keeps a theme's puzzles together. */
export function pickPuzzles(
  pool: readonly ThemePuzzle[],
  count: number,
  random: () => number = Math.random,
): ThemePuzzle[] {
  const themes = [...new Set(pool.map(({ theme }) => theme))];
  const levels = [...new Set(pool.map(({ level }) => level))];
  const drawn = new Map<string, number>();

  // Each theme takes a turn in every round, and neighboring themes start on different levels.
  const turns = shuffled(pool, random).map((puzzle) => {
    const pile = `${puzzle.theme} ${puzzle.level}`;
    const depth = drawn.get(pile) ?? 0;
    drawn.set(pile, depth + 1);
    const theme = themes.indexOf(puzzle.theme);
    const round = depth * levels.length + ((levels.indexOf(puzzle.level) + theme) % levels.length);
    return { puzzle, turn: round * themes.length + theme };
  });
  return turns
    .sort((one, other) => one.turn - other.turn)
    .slice(0, count)
    .map(({ puzzle }) => puzzle)
    .sort((one, other) => one.level - other.level || themes.indexOf(one.theme) - themes.indexOf(other.theme));
}
