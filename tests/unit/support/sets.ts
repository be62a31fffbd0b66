import { readSet as readSetWith } from '../../../src/components/assignments/link';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';

/** Reads a set's link, with the puzzles at hand in place of a download. */
export const readSet = (search) => readSetWith(search, async (themes) => themes.flatMap(puzzlesOf));
