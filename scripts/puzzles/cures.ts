// Draws the questions that cure each mistake, from the same casual games as the puzzles.
import { authoredExercise } from '../../src/content/authoring';
import type { ExerciseSource } from '../../src/content/authoring';
import { cureIds } from '../../src/content/cures/ids';
import type { Part } from '../../src/content/cures/ids';
import { formatPosition, legalMoves, pitOf, startingPosition, stonesInPits, stonesInRow } from '../../src/engine/core';
import type { Move } from '../../src/engine/core';
import { seededRandom, shuffled } from '../../src/engine/random';
import { drillFor } from '../../src/tutor';
import type { Goal } from '../../src/tutor';
import { tryAs } from '../../src/tutor/beliefs';
import { diagnosisOf } from '../../src/tutor/diagnosis';
import { MISTAKES } from '../../src/tutor/mistakes';
import type { Mistake } from '../../src/tutor/mistakes';
import { RULES, playGame } from './games';

interface Recipe {
  readonly kind: 'ownStore' | 'facingPit' | 'sow' | 'landing' | 'outcome' | 'nextTurn' | 'score';
  /** The moves worth asking about, so that the rule is the only hard part. */
  readonly suits: (move: Move) => boolean;
  readonly isFoil?: (move: Move) => boolean;
}

const sows =
  (least: number, most: number) =>
  ({ before, summary: { sown, ending } }: Move): boolean =>
    sown >= least && sown <= most && !ending && stonesInPits(before.board) >= 20;
const isLate = ({ before, summary }: Move): boolean => summary.sown <= 5 && stonesInPits(before.board) <= 14;
const leavesStones = (move: Move): boolean => isLate(move) && (move.summary.ending?.leftovers ?? 0) > 1;

const captures = ({ summary }: Move): boolean => summary.captured > 0;
const repeats = ({ summary }: Move): boolean => summary.extraTurn;
const asksAgain: Recipe = { kind: 'nextTurn', suits: sows(1, 7), isFoil: repeats };
const asksCapture: Recipe = { kind: 'outcome', suits: sows(1, 7), isFoil: captures };

const RECIPES: Record<Exclude<Mistake, 'filledStore'>, Recipe> = {
  wrongStore: { kind: 'ownStore', suits: sows(1, 7) },
  wrongFacing: { kind: 'facingPit', suits: sows(1, 7) },
  startedInSamePit: { kind: 'landing', suits: sows(2, 6) },
  wentClockwise: { kind: 'landing', suits: sows(2, 5) },
  oneStoneEach: { kind: 'sow', suits: sows(3, 5) },
  skippedOwnStore: { kind: 'landing', suits: sows(2, 7) },
  fedTheirStore: { kind: 'landing', suits: sows(8, 12) },
  skippedStartingPit: { kind: 'landing', suits: sows(13, 15) },
  repeatsAnywhere: asksAgain,
  passedStore: asksAgain,
  missedExtraTurn: { ...asksAgain, isFoil: ({ summary }) => Math.abs(summary.last - 6) === 1 },
  capturedOnTheirSide: asksCapture,
  nothingFacing: asksCapture,
  pitNotEmpty: asksCapture,
  repeatsAfterCapture: asksAgain,
  missedCapture: { ...asksCapture, isFoil: (move) => move.summary.held === 0 && !captures(move) && !repeats(move) },
  missedEnd: {
    kind: 'nextTurn',
    suits: isLate,
    isFoil: ({ position, summary }) => !summary.ending && stonesInRow(position.board, 'a') <= 2,
  },
  forgotSweep: { kind: 'score', suits: leavesStones },
  gaveLeftoversAway: { kind: 'score', suits: leavesStones },
};

/** What should differ among a mistake's cures, so that no pattern answers them, and the most that may share it. */
function traitsOf(source: ExerciseSource, { summary }: Move, count: number): [string, number][] {
  const pit: [string, number] = [`pit ${summary.from}`, Math.ceil(count / 3)];
  if (source.goal.kind === 'landing') return [pit, [`last ${summary.last}`, count / 3]];
  if (!summary.ending) return [pit];
  const out: [string, number] = [`out ${summary.ending.out}`, count / 2];
  const place = JSON.stringify(drillFor(authoredExercise(source)).solution());
  return source.goal.kind === 'score' ? [out, [place, count / 3 + 1]] : [out];
}

function draw(mistake: keyof typeof RECIPES, part: Part, ids: readonly string[], taken: Set<string>): ExerciseSource[] {
  const { kind, suits, isFoil } = RECIPES[mistake];
  const random = seededRandom(...ids.map((id) => Number(id.slice(1))));
  const [found, traits]: [Omit<ExerciseSource, 'id'>[], string[]] = [[], []];

  function take(move: Move): boolean {
    const goal = (kind === 'ownStore' ? { kind } : { kind, pit: pitOf(move.summary.from) }) as Goal;
    const source = { id: '', position: formatPosition(move.before), goal };
    const exercise = authoredExercise(source);
    const fits = part === 'foils' ? isFoil?.(move) : diagnosisOf(exercise, tryAs(exercise, mistake)) === mistake;
    if (!fits || taken.has(source.position)) return false;
    const own = traitsOf(source, move, ids.length);
    if (own.some(([trait, most]) => traits.filter((each) => each === trait).length >= most)) return false;
    traits.push(...own.map(([trait]) => trait));
    taken.add(source.position);
    found.push({ position: source.position, goal });
    return true;
  }

  while (found.length < ids.length) {
    const moves = playGame(random).flatMap((position) => legalMoves(position, RULES));
    shuffled(moves, random).filter(suits).some(take);
  }
  // The rare ones are found last, and must not all be asked last.
  return shuffled(found, random).map((source, place) => ({ id: ids[place], ...source }));
}

const STONES_TO_FILL = [4, 3, 6] as const;

const filling = (id: string, place: number): ExerciseSource => ({
  id,
  position: formatPosition(startingPosition(STONES_TO_FILL[place])),
  rules: { stones: STONES_TO_FILL[place] },
  goal: { kind: 'fill' },
});

/** The cures that `existing` lacks. Their positions are added to `taken`. */
export const drawCures = (existing: readonly ExerciseSource[], taken: Set<string>): ExerciseSource[] =>
  MISTAKES.flatMap((mistake) =>
    (['traps', 'foils'] as const).flatMap((part) => {
      const ids = cureIds(mistake, part).filter((id) => existing.every((source) => source.id !== id));
      return mistake === 'filledStore' ? ids.map(filling) : draw(mistake, part, ids, taken);
    }),
  );
