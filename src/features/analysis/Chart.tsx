import type { JSX } from 'preact';
import { tellMargin } from '../../components/board/values';
import { useWords } from '../../components/ui/useWords';
import type { Side } from '../../engine/core';
import type { Moment } from '../../tutor/review';
import type { Balance } from '../../tutor/review/valuation';
import './chart.css';

interface Props {
  /** For whoever has the near row, at the start and after each move. */
  readonly balances: readonly Balance[];
  readonly near: Side;
  readonly moments: readonly Moment[];
  /** The move in view, or the one at which its variation leaves the game. */
  readonly at: number;
  readonly onPick: (at: number) => void;
}

/** Who would win after each move. The line is dashed as far as it is estimated. The page's arrow keys move along it. */
export function Chart({ balances, near, moments, at, onPick }: Props): JSX.Element {
  const t = useWords();
  const margins = balances.map(({ margin }) => margin);
  const [top, bottom, last] = [Math.max(2, ...margins), Math.min(-2, ...margins), balances.length - 1];
  const x = (place: number): number => (100 * place) / last;
  const y = (margin: number): number => (100 * (top - margin)) / (top - bottom);
  const points = margins.map((margin, place) => `${x(place)},${y(margin)}`);
  const exactFrom = balances.findLastIndex(({ exact }) => !exact) + 1;
  const result = tellMargin(t, margins[at], near);

  function pick({ clientX, currentTarget }: JSX.TargetedMouseEvent<HTMLDivElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const place = ((clientX - left) / width) * last;
    // A finger is wider than a move, so a dot that is near wins.
    const dot = moments.find(({ index }) => (Math.abs(index - place) * width) / last < 10);
    onPick(dot?.index ?? Math.round(place));
  }

  return (
    <div
      class="balance"
      role="slider"
      tabIndex={0}
      aria-label={t.review.chart()}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={at}
      aria-valuetext={t.review.balance({
        number: at,
        result: balances[at].exact ? result : t.explorer.estimated({ result }),
      })}
      onClick={pick}
      data-repeats
    >
      <svg aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,${y(0)} ${points.join(' ')} 100,${y(0)}`} />
          <line x2="100" y1={y(0)} y2={y(0)} />
          <polyline class="estimated" points={points.slice(0, exactFrom + 1).join(' ')} />
          <polyline points={points.slice(exactFrom).join(' ')} />
          <line class="cursor" x1={x(at)} x2={x(at)} y2="100" />
        </svg>
        {moments.map((moment) => (
          <circle
            class={'feat' in moment ? 'praise' : ''}
            cx={`${x(moment.index)}%`}
            cy={`${y(margins[moment.index])}%`}
            r="5"
          />
        ))}
      </svg>
    </div>
  );
}
