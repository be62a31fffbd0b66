/**
 * Model-written ways that people ask for each question, section and page that the search finds, with bars between them.
 * `synonyms` has groups of words that mean the same, between commas.
 */
export type Phrasings = Readonly<Partial<Record<string, string>>>;
