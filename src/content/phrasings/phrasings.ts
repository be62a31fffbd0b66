import type { SectionId } from '../guide';
import type { QuestionId } from '../questions';
import type { PageId } from '../searchedPages';

/**
 * Model-written ways that people ask for each thing that the search finds, with bars between them.
 * `synonyms` has groups of words that mean the same, between commas.
 */
export type Phrasings = Partial<Record<QuestionId | SectionId | PageId | 'synonyms', string>>;
