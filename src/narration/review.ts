import type { Words } from '../i18n';
import type { Highlight } from '../tutor/highlight';
import { arrowOf } from '../tutor/marks';
import type { TurningPoint } from '../tutor/review';
import type { Reply } from './reply';

export type ReviewMoment = Highlight | TurningPoint;

/** One line, about the pit that the arrow leaves. */
export function tellReviewMoment(t: Words, moment: ReviewMoment): Reply {
  const shown = 'feat' in moment ? moment.move : moment.better;
  const marks = { from: shown.summary.from, arrow: arrowOf(shown) };
  if ('feat' in moment) {
    const { feat, count } = moment;
    return { tone: 'good', lead: t.reviewLeads[feat](), text: t.feats[feat]({ count }), marks };
  }
  const { theme, capture, best, got, isProved } = moment;
  const lead = t.reviewLeads[theme === 'extraTurn' ? 'missedExtraTurn' : theme]();
  const count = capture?.summary.captured ?? best - got;
  const isAboutValue = theme === 'endgame' || theme === 'strategy';
  const byValue = isProved ? 'better' : 'looksBetter';
  return { tone: 'hint', lead, text: t.review[isAboutValue ? byValue : theme]({ count }), marks };
}

export function tellRetry(t: Words, { exercise: { goal }, isProved }: ReviewMoment): string {
  if (goal.kind === 'capture') return t.review.findCapture();
  if (goal.kind === 'defend') return t.review.findDefense();
  return isProved ? t.review.findBest() : t.review.findFavorite();
}
