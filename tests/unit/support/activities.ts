import { allCures } from '../../../src/content/cures/allCures';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { allTwins } from '../../../src/content/twins/allTwins';
import { CELLS, ownerOf, pitOf } from '../../../src/engine/core';
import { replayOf } from '../../../src/state/game/hand';
import { phaseOf } from '../../../src/state/game/match';
import { kalah } from '../../../src/state/game/variant';
import { jobsDone } from './tab';

export const PUZZLES = [...THEMES.flatMap(puzzlesOf), ...allCures, ...allTwins];

export const puzzleNamed = (id) => PUZZLES.find((puzzle) => puzzle.id === id);

export const loadAtOnce = async (ids) => ids.map(puzzleNamed);

/** The cells that can be sown now. */
export function openCells(match) {
  const { position } = replayOf(match);
  return CELLS.filter((cell) => !(match.variant ?? kalah).refusalAt(position, cell, match.game.rules));
}

/** A computer that sows its first pit that can be sown. */
export async function firstPit(match) {
  const [cell] = openCells(match);
  return { kind: 'sow', side: ownerOf(cell), pit: pitOf(cell) };
}

/** Plays the reader's moves, the last open pit each time, until the game is over or `count` are made. */
export async function playOut(tab, count = Infinity) {
  await jobsDone();
  for (let left = count; left > 0 && phaseOf(tab.state) === 'moving'; left--) {
    tab.ask({ kind: 'tap', cell: openCells(tab.state).at(-1) });
    await jobsDone();
  }
}
