// Ranks topics by the cosine of TF-IDF vectors. Its terms are runs of four letters, which forgive endings and
// slips in any language, and pairs of words, which tell "my store" from "their store".
import type { SearchIndex, Topic } from './topic';

type Vector = ReadonlyMap<string, number>;

const RUN = 4;
/** A word's first letters stand for it in a pair. */
const STEM = 5;
/** Below 1, so that everyday words still count: they are most of what tells two rules apart. */
const RARITY = 0.7;
/** A story ends in its question, so its last sentence counts this much again. */
const LAST_SENTENCE = 0.3;
/** What a topic's second matter adds to its best one. */
const SECOND_MATTER = 0.3;
/** Nothing matches unless the best topic scores this much. */
const LEAST_SCORE = 0.07;

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .match(/[\p{L}\d]+/gu) ?? [];

function runsIn(word: string): string[] {
  const padded = ` ${word} `;
  return Array.from({ length: Math.max(padded.length - RUN + 1, 1) }, (_, at) => padded.slice(at, at + RUN));
}

function countsOf(terms: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

function dot(query: Vector, matter: Vector): number {
  let sum = 0;
  for (const [term, weight] of query) sum += weight * (matter.get(term) ?? 0);
  return sum;
}

/** Returns the search: the topics that match a query, the best first. */
export function rankerOf({ topics, synonyms }: SearchIndex): (query: string) => Topic[] {
  const meanings = new Map(synonyms.map(wordsIn).flatMap((group) => group.map((word) => [word, group[0]])));
  function termsIn(text: string): string[] {
    const words = wordsIn(text).map((word) => meanings.get(word) ?? meanings.get(word.replace(/s$/, '')) ?? word);
    const pairs = words.slice(1).map((word, at) => `${words[at].slice(0, STEM)}+${word.slice(0, STEM)}`);
    return [...words.flatMap(runsIn), ...pairs];
  }

  const counted = topics.map(({ matters }) =>
    matters.map((sentences) => countsOf(sentences.flatMap((sentence) => [...new Set(termsIn(sentence))]))),
  );
  const all = counted.flat();
  const mattersWith = countsOf(all.flatMap((counts) => [...counts.keys()]));

  // A term that the site never uses weighs the most, so a query that is full of them matches nothing.
  const rarityOf = (term: string): number =>
    Math.log((all.length + 1) / ((mattersWith.get(term) ?? 0) + 0.5)) ** RARITY;
  function vectorOf(counts: Vector): Vector {
    const weights = [...counts].map(([term, count]) => [term, (1 + Math.log(count)) * rarityOf(term)] as const);
    const length = Math.hypot(...weights.map(([, weight]) => weight));
    return new Map(weights.map(([term, weight]) => [term, weight / length]));
  }
  const vectors = counted.map((matters) => matters.map(vectorOf));

  return (query) => {
    const lastSentence = query.split(/[.?!؟]\s+/).at(-1) ?? query;
    const [whole, last] = [query, lastSentence].map((text) => vectorOf(countsOf(termsIn(text))));
    const scored = topics.map((topic, place) => {
      const [best, second = 0] = vectors[place]
        .map((matter) => dot(whole, matter) + LAST_SENTENCE * dot(last, matter))
        .sort((one, other) => other - one);
      return { topic, score: best + SECOND_MATTER * second };
    });
    scored.sort((one, other) => other.score - one.score);
    return scored[0].score < LEAST_SCORE ? [] : scored.filter(({ score }) => score > 0).map(({ topic }) => topic);
  };
}
