import { readSet as read } from '../../../src/components/assignments/link';
import { allCures } from '../../../src/content/cures/allCures';
import { THEMES } from '../../../src/content/puzzles';
import { puzzlesOf } from '../../../src/content/puzzles/allPuzzles';
import { allTwins } from '../../../src/content/twins/allTwins';

export const readSet = (search, parameter) =>
  read(search, async () => [...THEMES.flatMap(puzzlesOf), ...allCures, ...allTwins], parameter);
