// The solver's values for the games that were reviewed, each under its line.
import { lineOfReview, packValuation, unpackValuation } from '../../storage/records/reviews';
import { records } from '../../storage/registry';
import type { Valuation } from '../../tutor/review/valuation';

/** An older game's review is worked out again when it is opened. */
const MOST_SAVED = 30;

export function savedValuation(line: string): Valuation | undefined {
  const saved = records.reviews.read().reviews.find((review) => lineOfReview(review) === line);
  return saved === undefined ? undefined : unpackValuation(saved.slice(line.length + 1));
}

export function saveValuation(line: string, valuation: Valuation): void {
  records.reviews.update(({ reviews }) => {
    const others = reviews.filter((review) => lineOfReview(review) !== line);
    return { reviews: [`${line} ${packValuation(valuation)}`, ...others].slice(0, MOST_SAVED) };
  });
}
