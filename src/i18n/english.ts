// The source of every translation. Another language has a JSON file of the same name and shape for each part that it has.
import * as analysis from './en/analysis';
import * as family from './en/family';
import * as frame from './en/frame';
import * as guide from './en/guide';
import * as learner from './en/learner';
import { lines } from './en/lines';
import * as pupil from './en/pupil';
import * as teacher from './en/teacher';
import * as unit from './en/unit';
import * as winning from './en/winning';

/** A browser fetches those that its page names, each as one file. */
export const WORD_FILES = ['learner', 'guide', 'winning', 'analysis', 'pupil', 'teacher'] as const;
export type WordFile = (typeof WORD_FILES)[number];

/** What the teachers' pages fetch, besides the learner's. */
export const TEACHERS_WORDS: readonly WordFile[] = ['analysis', 'pupil', 'teacher'];

/** The build alone reads the last four. */
export const ENGLISH = { learner, guide, winning, analysis, pupil, teacher, frame, lines, family, unit };
export type Part = keyof typeof ENGLISH;

/** The sections that `wordsFor` speaks. */
export type English = typeof learner &
  typeof guide &
  typeof winning &
  typeof analysis &
  typeof pupil &
  typeof teacher &
  typeof frame;
