import type { Words } from '../../i18n';

export interface Searchable {
  /** Its title, verdict and keywords. */
  readonly summary: string;
  readonly detail: string;
}

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]s\b/gu, '')
    .match(/[\p{L}\d]+/gu) ?? [];

/** A word may be half typed, or have an ending that the known one lacks. */
const isLike = (typed: string, known: string): boolean =>
  known.startsWith(typed) ||
  (known.length > 2 && typed.startsWith(known) && /^.?(e?s|e?d|ing|r|n|ndo)$/.test(typed.slice(known.length)));

/** The questions that a query is about. Words that would leave none are passed over, the commonest first. */
export function search<Question extends Searchable>(
  t: Words,
  query: string,
  questions: readonly Question[],
): readonly Question[] {
  const common = wordsIn(t.questionSearch.common());
  const groups = t.questionSearch.synonyms().split(',').map(wordsIn);
  const asked = wordsIn(query).filter((word) => !common.includes(word));
  if (asked.length === 0) return questions;

  const matching = (word: string): Question[] => {
    const meanings = [word, ...groups.filter((group) => group.some((known) => isLike(word, known))).flat()];
    const within = (part: keyof Searchable): Question[] =>
      questions.filter((question) =>
        wordsIn(question[part]).some((known) => meanings.some((typed) => isLike(typed, known))),
      );
    const found = within('summary');
    return found.length > 0 ? found : within('detail');
  };
  const [rarest = [], ...others] = asked
    .map(matching)
    .filter(({ length }) => length > 0)
    .sort((one, other) => one.length - other.length);
  return others.reduce((found, next) => {
    const both = found.filter((question) => next.includes(question));
    return both.length > 0 ? both : found;
  }, rarest);
}
