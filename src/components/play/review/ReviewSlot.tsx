import type { JSX } from 'preact';
import { Button } from '../../Button';
import { useAnswer } from './useAnswer';
import type { ReviewProps } from './Review';

/** Fetches the review's code, which no game needs until it ends. */
export function ReviewSlot(props: ReviewProps): JSX.Element {
  const { t } = props;
  const { value: code, hasFailed } = useAnswer(true, () => import('./Review'));
  return (
    <section id="review" class="review" tabIndex={-1} aria-labelledby="review-title">
      <h2 id="review-title">{t.review.title()}</h2>
      {code && <code.Review {...props} />}
      {hasFailed && (
        <>
          <p class="alert" role="alert">
            {t.review.failed()}
          </p>
          {/* A browser does not fetch a failed module again, and the game survives a reload. */}
          <Button onClick={() => location.reload()}>{t.play.retry()}</Button>
        </>
      )}
    </section>
  );
}
