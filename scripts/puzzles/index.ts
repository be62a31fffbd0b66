// Tops up every level of every theme, the cures and the twins. It only appends, because an id is permanent.
import { drawCures } from './cures';
import { cureSources } from '../../src/content/cures/allCures';
import { writeFileSync } from 'node:fs';
import { allExercises } from '../../src/content/exercises';
import { sourcesOf } from '../../src/content/puzzles/allPuzzles';
import { THEMES } from '../../src/content/puzzles/themes';
import { twinSources } from '../../src/content/twins/allTwins';
import { formatPosition, mirror } from '../../src/engine/core';
import { drawPuzzles } from './draw';
import { drawTwins } from './twins';

const taken = new Set([
  ...allExercises.map(({ position }) => formatPosition(position.turn === 'b' ? mirror(position) : position)),
  ...[...THEMES.flatMap(sourcesOf), ...cureSources, ...twinSources].map(({ position }) => position),
]);

function append(file: string, existing: readonly object[], added: readonly object[]): void {
  const lines = [...existing, ...added].map((puzzle) => `  ${JSON.stringify(puzzle)}`);
  writeFileSync(new URL(`../../src/content/${file}.json`, import.meta.url), `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${file}: ${lines.length}, of which ${added.length} are new`);
}

for (const theme of THEMES) append(`puzzles/${theme}`, sourcesOf(theme), drawPuzzles(theme, sourcesOf(theme), taken));
append('cures/cures', cureSources, drawCures(cureSources, taken));
append('twins/twins', twinSources, drawTwins(twinSources, taken));
