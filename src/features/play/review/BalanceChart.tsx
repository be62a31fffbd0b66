import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useWords } from '../../../components/ui/useWords';
import { replay } from '../../../engine/core';
import type { Words } from '../../../i18n';
import type { Player } from '../../../narration/players';
import { tellStep } from '../../../narration/turns';
import type { Balance, TurningPoint } from '../../../tutor/review';
import { otherPerson } from '../people';
import type { ReviewProps } from './Review';

interface Props extends ReviewProps {
  /** For the person with the bottom row. */
  readonly balances: readonly Balance[];
  readonly points: readonly TurningPoint[];
}

/** In pixels. Widths are percentages, so that the text keeps its size on any screen. */
const HEIGHT = 190;
const TALLEST_BAR = 68;
const MIDDLE = HEIGHT / 2;

const tellAhead = (t: Words, { isReader, name }: Player, count: number): string =>
  isReader ? t.review.youAhead({ count }) : t.review.ahead({ name, count });

/** A bar for each move, and the same numbers as a table. */
export function BalanceChart({ match: { game, seat }, people, balances, points }: Props): JSX.Element {
  const t = useWords();
  const [near, far] = [people[seat], people[otherPerson(seat)]];
  const steps = useMemo(() => replay(game).steps, [game]);
  const [hasTable, setHasTable] = useState(false);
  const most = Math.max(2, ...balances.map(({ margin }) => Math.abs(margin)));
  const slot = 94 / balances.length;
  const x = (place: number): string => `${3 + place * slot}%`;
  const y = (margin: number): number => MIDDLE - (margin / most) * TALLEST_BAR;

  const exactFrom = balances.findLastIndex(({ exact }) => !exact) + 1;
  const certainty = exactFrom === 0 ? t.review.allExact() : t.review.exactFrom({ number: exactFrom });
  const tellBalance = (margin: number): string =>
    margin === 0 ? t.review.level() : tellAhead(t, margin > 0 ? near : far, Math.abs(margin));

  return (
    <figure class="balance">
      <figcaption>
        {t.review.chartCaption()} {certainty}
      </figcaption>
      <svg width="100%" height={HEIGHT} role="img" aria-label={t.review.chart()}>
        {[most, 0, -most].map((margin) => (
          <line class={margin === 0 ? 'level' : 'limit'} x1="0" x2="100%" y1={y(margin)} y2={y(margin)} />
        ))}
        <text x="0" y={y(most) - 9}>
          {tellBalance(most)}
        </text>
        <text x="0" y={y(-most) + 19}>
          {tellBalance(-most)}
        </text>
        {balances.map(({ margin, exact }, index) => (
          <rect
            class={`${margin < 0 ? 'behind' : 'ahead'} ${exact ? 'exact' : 'estimated'}`}
            x={x(index + 0.15)}
            width={`${slot * 0.7}%`}
            y={y(Math.max(margin, 0)) - 0.5}
            height={Math.abs(y(margin) - MIDDLE) + 1}
          />
        ))}
        {points.map(({ index }, place) => {
          // A number goes on the side of the line that its bar leaves free. Neighbors are staggered.
          const height = MIDDLE + (balances[index + 1].margin < 0 ? -1 : 1) * (place % 2 ? 42 : 18);
          return (
            <g class="point">
              <line x1={x(index + 1.5)} x2={x(index + 1.5)} y1={MIDDLE} y2={height} />
              <circle cx={x(index + 1.5)} cy={height} r="11" />
              <text x={x(index + 1.5)} y={height + 4}>
                {index + 1}
              </text>
            </g>
          );
        })}
      </svg>
      <p class="legend">
        <span class="exact">{t.review.exact()}</span>
        <span class="estimated">{t.review.estimated()}</span>
      </p>
      <details onToggle={() => setHasTable(true)}>
        <summary>{t.review.asTable()}</summary>
        {hasTable && (
          <table>
            <thead>
              <tr>
                <th>{t.review.move()}</th>
                <th>{t.review.balance()}</th>
                <th>{t.review.certainty()}</th>
              </tr>
            </thead>
            <tbody>
              {balances.map(({ margin, exact }, index) => (
                <tr>
                  <td>{index === 0 ? t.review.start() : `${index}. ${tellStep(t, steps[index - 1])}`}</td>
                  <td>{tellBalance(margin)}</td>
                  <td>{exact ? t.review.exact() : t.review.estimated()}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
    </figure>
  );
}
