// Solves every first turn of the standard game and writes src/content/openings.json. Needs about 3.5 GB of memory.
import { mkdirSync, writeFileSync } from 'node:fs';
import { formatMoves, presets, startingPosition } from '../src/engine';
import { createSolver, wholeTurns } from '../src/engine/solver';

const rules = presets.standard;
const { solve } = createSolver({ tableBits: 27, endgameStones: 22 });

const records = [...wholeTurns(startingPosition(rules.stones), rules)].map(({ pits, position }) => {
  const moves = formatMoves(pits.map((pit) => ({ kind: 'sow', side: 'a', pit })));
  // B is to move, and the file gives A's margin.
  const margin = -solve(position, rules).margin;
  console.log(`${moves}: ${margin} (${Math.round(process.uptime())} s)`);
  return `  { "moves": "${moves}", "margin": ${margin} }`;
});

const folder = new URL('../src/content/', import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL('openings.json', folder), `[\n${records.sort().join(',\n')}\n]\n`);
