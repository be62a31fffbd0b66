import type { RuleId, SectionId } from '../../../content/guide';
import type { QuestionId } from '../../../content/questions';

/** One result of the search: a section of the guide, or another page. */
export interface Topic {
  readonly route: string;
  readonly title: string;
  readonly section?: SectionId;
  /** What the result shows, in Markdown. The paragraphs of a `rule` give way to a house rule. */
  readonly prose: readonly { readonly rule?: RuleId; readonly paragraphs: readonly string[] }[];
  readonly questions: readonly QuestionId[];
  /** What it is found by: for each matter that it covers, its own words and the ways that people ask. */
  readonly matters: readonly (readonly string[])[];
}

/** One language's `search.json`. */
export interface SearchIndex {
  readonly topics: readonly Topic[];
  /** Groups of words that mean the same. */
  readonly synonyms: readonly string[];
}

/** The questions that the cases of a landing answer. */
export const ANSWERED_BY_CASES: readonly QuestionId[] = [
  'keep-sowing',
  'empty-capture',
  'capture-their-side',
  'capturing-stone',
  'move-after-capture',
];

/** A section about one landing is shown with all the others, so that a near miss is never read as its opposite. */
export const hasCases = ({ section }: Pick<Topic, 'section'>): boolean =>
  section === 'landing' || section === 'extra-turn' || section === 'capture';

export const answeredBy = (topic: Topic): QuestionId[] => [
  ...new Set([...topic.questions, ...(hasCases(topic) ? ANSWERED_BY_CASES : [])]),
];
