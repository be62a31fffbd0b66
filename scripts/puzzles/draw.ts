import { authoredPosition } from '../../src/content/positions';
import type { PuzzleSource } from '../../src/content/puzzles/puzzle';
import { LEVELS, THEMES, idFor } from '../../src/content/puzzles/themes';
import type { Level, Theme } from '../../src/content/puzzles/themes';
import { formatPosition, legalMoves, stonesInPits } from '../../src/engine/core';
import type { Position } from '../../src/engine/core';
import { seededRandom } from '../../src/engine/solver/core';
import { shuffled } from '../../src/engine/random';
import { RULES, playGame } from './games';
import type { Random } from './games';
import { chain, combination, defend, endgame } from './lookAhead';
import { biggest, capture, landing, nearMiss } from './oneMove';
import { avalanche, hoard, starve } from './plans';
import { NONE } from './rating';
import type { Rater, Rating } from './rating';

/** Raise this for more puzzles. */
export const PER_LEVEL = 30;

/** How many games are searched for a rare answer before the common ones may take its place. */
const PATIENCE = 2500;

const raters: Record<Theme, Rater> = {
  landing,
  chain,
  capture,
  biggest,
  'near-miss': nearMiss,
  combination,
  defend,
  endgame,
  hoard,
  starve,
  avalanche,
};

/** A board with fewer stones in its pits has little to count, and makes only an endgame. */
const LIVELY = 20;
const ENDGAMES: readonly Theme[] = ['endgame', 'hoard', 'starve'];

function rate(theme: Theme, position: Position): Rating[] {
  if (!ENDGAMES.includes(theme) && stonesInPits(position.board) < LIVELY) return [];
  return raters[theme](position, legalMoves(position, RULES));
}

export function ratingOf(theme: Theme, { position, pit }: PuzzleSource): Rating | undefined {
  return rate(theme, authoredPosition(position)).find((rating) => rating.pit === pit);
}

type Find = Rating & { readonly position: string };

/** Finds what each level lacks, one puzzle at most from a game. `answers` holds those of each level so far. */
function search(theme: Theme, answers: Record<Level, string[]>, taken: Set<string>, random: Random): Find[] {
  const finds: Find[] = [];
  const nones = theme === 'near-miss' ? PER_LEVEL / 2 : 0;

  for (let games = 0; LEVELS.some((level) => answers[level].length < PER_LEVEL); games++) {
    const share = Math.min(
      Math.ceil((PER_LEVEL - nones) / 6) + Math.floor(games / PATIENCE),
      Math.ceil(PER_LEVEL / 4) - 1,
    );
    const isWanted = ({ level, answer }: Rating): boolean => {
      const count = (wanted: string): number => answers[level].filter((other) => other === wanted).length;
      if (answer === NONE) return count(NONE) < nones;
      return count(answer) < share && answers[level].length - count(NONE) < PER_LEVEL - nones;
    };
    for (const candidate of playGame(random)) {
      const position = formatPosition(candidate);
      const rating = !taken.has(position) && shuffled(rate(theme, candidate), random).find(isWanted);
      if (!rating) continue;
      finds.push({ ...rating, position });
      answers[rating.level].push(rating.answer);
      taken.add(position);
      break;
    }
  }
  // The rare answers are found last, and must not all be asked last.
  return shuffled(finds, random);
}

/** The puzzles to append to a theme so that every level is full. Their positions are added to `taken`. */
export function drawPuzzles(theme: Theme, existing: readonly PuzzleSource[], taken: Set<string>): PuzzleSource[] {
  const answersAt = (level: Level): string[] =>
    existing.filter((puzzle) => puzzle.level === level).map((puzzle) => ratingOf(theme, puzzle)?.answer ?? '');
  const random = seededRandom(THEMES.indexOf(theme), existing.length);
  const finds = search(theme, { 1: answersAt(1), 2: answersAt(2), 3: answersAt(3) }, taken, random);

  return LEVELS.flatMap((level) => {
    const first = existing.filter((puzzle) => puzzle.level === level).length + 1;
    return finds
      .filter((find) => find.level === level)
      .map(({ position, pit }, index) => ({ id: idFor(theme, level, first + index), level, position, pit }));
  });
}
