import * as v from 'valibot';
import { PITS } from '../../engine/core';
import type { Valuation } from '../../tutor/review/valuation';
import type { Format } from '../format';
import { lineOfLink } from './line';
import { eachOf, joinBy, listOf } from './lists';

/** Margins from -48 to 47 are then printable Latin-1, which Safari counts as one byte. */
const CODE_OF_A_TIE = 208;

/** Six slots a move: a period for a pit with no value, or else its margin as one character, after `*` if estimated. */
export function packValuation(valuation: Valuation): string {
  const slots = valuation.flatMap((values) => PITS.map((pit) => values.find((value) => value.pit === pit)));
  return slots
    .map((value) => (value ? (value.exact ? '' : '*') + String.fromCharCode(CODE_OF_A_TIE + value.margin) : '.'))
    .join('');
}

export function unpackValuation(text: string): Valuation {
  const moves = text.match(/(\*?[^*]){6}/g) ?? [];
  return moves.map((move) =>
    [...move.matchAll(/(\*?)([^*])/g)].flatMap(([, star, slot], place) =>
      slot === '.' ? [] : { pit: PITS[place], margin: slot.charCodeAt(0) - CODE_OF_A_TIE, exact: !star },
    ),
  );
}

const version1 = v.object({ link: v.string(), values: v.string() });

/** Version 1 had values such as `1=-14 2~3,…`. */
function packVersion1(entry: unknown): unknown {
  const line = v.is(version1, entry) && lineOfLink(entry.link);
  if (!line) return entry;
  const valuation = entry.values.split(',').map((move) =>
    [...move.matchAll(/([1-6])([=~])(\S+)/g)].map(([, pit, mark, margin]) => ({
      pit: PITS[Number(pit) - 1],
      margin: Number(margin),
      exact: mark === '=',
    })),
  );
  return `${line} ${packValuation(valuation)}`;
}

export const lineOfReview = (review: string): string => review.split(' ', 1)[0];

/** The latest first, each a line, a space and its valuation. They only spare the solver its work. */
export const reviews: Format<{ readonly reviews: readonly string[] }> = {
  name: 'packed-reviews',
  predecessors: [{ name: 'reviews' }],
  owner: 'learner',
  schema: v.looseObject({ reviews: listOf(v.pipe(v.string(), v.regex(/^\S+ [^ ]*$/))) }),
  migrations: [({ reviews }) => ({ reviews: eachOf(reviews, packVersion1) })],
  merge: (here, brought) => ({ reviews: joinBy(here.reviews, brought.reviews, lineOfReview, (first) => first) }),
};
