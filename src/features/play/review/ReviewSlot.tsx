import type { JSX } from 'preact';
import { loadCode } from '../../../browser/download';
import { useTask } from '../../../browser/useTask';
import { Button } from '../../../components/ui/Button';
import { Failure } from '../../../components/ui/Notice';
import { goTo } from '../../../components/ui/focus';
import type { ReviewProps } from './Review';
import './review.css';

/** Fetches the review's code, which no game needs until it ends. */
export function ReviewSlot(props: ReviewProps): JSX.Element {
  const { t } = props;
  const code = useTask(true, () => loadCode(import('./Review')));
  return (
    <section id="review" class="review" aria-labelledby="review-title">
      <h2 id="review-title">{t.review.title()}</h2>
      <Button look="quiet" onClick={() => goTo('#table .wood')}>
        {t.play.toResult()}
      </Button>
      {code.status === 'done' && <code.value.Review {...props} />}
      {code.status === 'failed' && <Failure t={t} task={code} text={t.review.failed()} />}
    </section>
  );
}
