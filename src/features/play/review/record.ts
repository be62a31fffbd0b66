import { savedRecord } from '../../../storage/savedRecord';
import { array, object, string } from '../../../browser/shapes';
import { PITS } from '../../../engine/core';
import type { Valuation } from '../../../tutor/review';

const MOST_KEPT = 30;

/** The latest first. Values are text such as `1=-14 2~3,…`, so that a whole class's reviews fit on one device. */
const reviews = savedRecord<{ reviews: readonly { readonly link: string; readonly values: string }[] }>({
  name: 'reviews',
  owner: 'learner',
  fields: { reviews: array(object({ link: string, values: string })) },
  empty: { reviews: [] },
});

export function savedValuation(link: string): Valuation | undefined {
  const saved = reviews.read().reviews.find((review) => review.link === link);
  return saved?.values.split(',').map((step) =>
    [...step.matchAll(/([1-6])([=~])(\S+)/g)].map(([, pit, mark, margin]) => ({
      pit: PITS[Number(pit) - 1],
      margin: Number(margin),
      exact: mark === '=',
    })),
  );
}

export function saveValuation(link: string, valuation: Valuation): void {
  const values = valuation
    .map((step) => step.map(({ pit, margin, exact }) => `${pit}${exact ? '=' : '~'}${margin}`).join(' '))
    .join(',');
  reviews.update((data) => ({
    reviews: [{ link, values }, ...data.reviews.filter((other) => other.link !== link)].slice(0, MOST_KEPT),
  }));
}
