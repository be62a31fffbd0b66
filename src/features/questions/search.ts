import MiniSearch from 'minisearch';
import type { Words } from '../../i18n';

export interface Searchable {
  readonly id: string;
  /** Its title, its verdict, and each way that people ask it. */
  readonly sentences: readonly string[];
  readonly detail: string;
}

export interface Ranking {
  /** Every question, the best first. */
  readonly ids: readonly string[];
  /** The best of them has too little in common with the query to be called an answer. */
  readonly isWeak: boolean;
}

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]s\b|['’]/gu, '')
    .match(/[\p{L}\d]+/gu) ?? [];

/** Cuts a text into what its words mean: no endings, one word for its synonyms, and none of the commonest. */
function termsFor({ questionSearch: words }: Words): (text: string) => string[] {
  const common = new Set(wordsIn(words.common()));
  const ending = new RegExp(`(...)(${wordsIn(words.endings()).join('|')})$`);
  const stemOf = (word: string): string => word.replace(ending, '$1');
  const groups = words.synonyms().split(',').map(wordsIn);
  const meanings = new Map(groups.flatMap((group) => group.map((word) => [stemOf(word), stemOf(group[0])])));
  return (text) =>
    wordsIn(text)
      .filter((word) => !common.has(word))
      .map((word) => meanings.get(stemOf(word)) ?? stemOf(word));
}

function indexOf(texts: readonly (readonly [string, string])[], tokenize: (text: string) => string[]): MiniSearch {
  const index = new MiniSearch({ fields: ['text'], storeFields: ['question'], tokenize });
  index.addAll(texts.map(([question, text], id) => ({ id, question, text })));
  return index;
}

/** Puts right each word that `known` lacks: a half-typed one, a wrong letter, or two letters the wrong way round. */
function spellerOf(known: string, termsIn: (text: string) => string[]): (text: string) => string {
  const [words, terms] = [indexOf([['', known]], wordsIn), new Set(termsIn(known))];
  const spell = (word: string): string => {
    if (word.length < 4 || termsIn(word).every((term) => terms.has(term))) return word;
    const near = (fuzzy: number): string[] => words.search(word, { fuzzy, prefix: true }).at(0)?.terms ?? [];
    const letters = (each: string): string => [...each].sort().join('');
    const isSlip = (each: string): boolean => word.length > 7 || letters(each) === letters(word);
    return near(1).at(0) ?? near(2).find(isSlip) ?? word;
  };
  return (text) => wordsIn(text).map(spell).join(' ');
}

/** A question is ranked by all its words together, by the one sentence of it that is nearest, and a little by its detail. */
export function searchOf(t: Words, questions: readonly Searchable[]): (query: string) => Ranking {
  const termsIn = termsFor(t);
  const sentences = questions.flatMap(({ id, sentences: all }) => all.map((text) => [id, text] as const));
  const details = questions.map(({ id, detail }) => [id, detail] as const);
  const indexes = [
    [
      indexOf(
        questions.map(({ id, sentences: all }) => [id, all.join(' ')]),
        termsIn,
      ),
      1,
    ],
    [indexOf(sentences, termsIn), 0.7],
    [indexOf(details, termsIn), 0.2],
  ] as const;
  const known = [t.questionSearch.synonyms(), ...[...sentences, ...details].map(([, text]) => text)];
  const spelled = spellerOf(known.join(' '), termsIn);

  return (typed) => {
    const query = spelled(typed);
    const found = indexes.map(([index]) => index.search(query));
    const scoreOf = (id: string): number =>
      indexes.reduce((sum, [, weight], place) => {
        const best = found[place].find(({ question }) => question === id);
        return sum + (best ? (weight * best.score) / found[place][0].score : 0);
      }, 0);
    const ids = questions.map(({ id }) => id).sort((one, other) => scoreOf(other) - scoreOf(one));
    const matched = found[0].find(({ question }) => question === ids[0])?.queryTerms.length ?? 0;
    return { ids, isWeak: 2 * matched <= new Set(termsIn(query)).size };
  };
}
