import { EXERCISE_MESSAGES } from '../../i18n';
import type { SectionName } from '../../i18n';

/** What `PuzzleCard` and the names of the themes need in the browser. */
export const PUZZLE_MESSAGES: readonly SectionName[] = [...EXERCISE_MESSAGES, 'tasks', 'themes'];
