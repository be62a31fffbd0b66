import type { JSX } from 'preact';
import type { Puzzle } from '../../content/puzzles';
import { ExerciseCard } from '../exercise/ExerciseCard';
import type { ExerciseCardProps } from '../exercise/ExerciseCard';
import { tellTask } from '../exercise/task';

export interface PuzzleCardProps extends Omit<ExerciseCardProps, 'exercise' | 'task'> {
  readonly puzzle: Puzzle;
}

/** Runs one puzzle, and starts fresh when it is given another. The page needs `PUZZLE_MESSAGES`. */
export function PuzzleCard({ puzzle, ...card }: PuzzleCardProps): JSX.Element {
  return <ExerciseCard {...card} key={puzzle.id} exercise={puzzle} task={tellTask(card.t, puzzle)} />;
}
