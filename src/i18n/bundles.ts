import type { SectionName } from './catalogs';

/** What `LiveBoard` and the narration need in the browser. */
export const BOARD_MESSAGES: readonly SectionName[] = ['board', 'playback', 'you', 'them', 'ending', 'refusal'];

/** What `ExerciseCard` needs. */
export const EXERCISE_MESSAGES: readonly SectionName[] = [...BOARD_MESSAGES, 'tutor', 'exercise', 'choices'];
