// Tops up every level of every theme. It only appends, because an id is permanent.
import { writeFileSync } from 'node:fs';
import { allExercises } from '../../src/content/exercises';
import { sourcesOf } from '../../src/content/puzzles/allPuzzles';
import { THEMES } from '../../src/content/puzzles/themes';
import { formatPosition } from '../../src/engine/core';
import { drawPuzzles } from './draw';

const taken = new Set([
  ...allExercises.map(({ position }) => formatPosition(position)),
  ...THEMES.flatMap(sourcesOf).map(({ position }) => position),
]);

for (const theme of THEMES) {
  const added = drawPuzzles(theme, sourcesOf(theme), taken);
  const lines = [...sourcesOf(theme), ...added].map((puzzle) => `  ${JSON.stringify(puzzle)}`);
  writeFileSync(new URL(`../../src/content/puzzles/${theme}.json`, import.meta.url), `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${theme}: ${lines.length} puzzles, ${added.length} new`);
}
