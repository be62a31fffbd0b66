// Who would win after each move: as a slim chart, and as a table.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/ui/Button';
import { Dialog } from '../../../components/ui/Dialog';
import { useWords } from '../../../components/ui/useWords';
import { replay } from '../../../engine/core';
import { tellStep } from '../../../narration/turns';
import type { People } from '../../../narration/turns';
import { otherPerson } from '../../../state/game/match';
import type { KalahMatch } from '../../../state/game/play';
import type { Balance } from '../../../tutor/review';

interface ChartProps {
  /** For the person with the near row. */
  readonly balances: readonly Balance[];
  /** The places of the review's moments, and of the one on show. */
  readonly moments: readonly number[];
  readonly shown?: number;
}

/** The line is dashed as far as it is estimated. */
export function BalanceChart({ balances, moments, shown }: ChartProps): JSX.Element {
  const t = useWords();
  const margins = balances.map(({ margin }) => margin);
  const [top, bottom] = [Math.max(2, ...margins), Math.min(-2, ...margins)];
  const x = (place: number): number => (100 * place) / (balances.length - 1);
  const y = (margin: number): number => (100 * (top - margin)) / (top - bottom);
  const points = margins.map((margin, place) => `${x(place)},${y(margin)}`);
  const exactFrom = balances.findLastIndex(({ exact }) => !exact) + 1;
  return (
    <svg class="balance" role="img" aria-label={t.review.chart()}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polygon points={`0,${y(0)} ${points.join(' ')} 100,${y(0)}`} />
        <line x2="100" y1={y(0)} y2={y(0)} />
        <polyline class="estimated" points={points.slice(0, exactFrom + 1).join(' ')} />
        <polyline points={points.slice(exactFrom).join(' ')} />
      </svg>
      {moments.map((place) => (
        <circle
          class={place === shown ? 'shown' : ''}
          cx={`${x(place)}%`}
          cy={`${y(margins[place])}%`}
          r={place === shown ? 7 : 4.5}
        />
      ))}
    </svg>
  );
}

interface TableProps extends Pick<ChartProps, 'balances'> {
  readonly match: KalahMatch;
  readonly people: People;
}

export function EveryValue({ match: { game, seat }, people, balances }: TableProps): JSX.Element {
  const t = useWords();
  const [isOpen, setOpen] = useState(false);
  function tell({ margin, exact }: Balance): string {
    const { isReader, name } = people[margin > 0 ? seat : otherPerson(seat)];
    const ahead = t.review[isReader ? 'youAhead' : 'ahead']({ name, count: Math.abs(margin) });
    return `${exact ? '' : '≈ '}${margin === 0 ? t.review.level() : ahead}`;
  }
  const moves = (): string[] => [
    t.review.start(),
    ...replay(game).steps.map((step, index) => `${index + 1}. ${tellStep(t, step)}`),
  ];
  return (
    <>
      <Button look="quiet" onClick={() => setOpen(true)}>
        {t.review.allMoves()}
      </Button>
      {isOpen && (
        <Dialog id="values" title={t.review.allMoves()} onClose={() => setOpen(false)}>
          {/* The focus starts here, not on the button at the foot of a long table. */}
          <p class="help" tabIndex={-1} autofocus>
            {t.review.valuesMean()}
          </p>
          <table>
            <thead>
              <tr>
                <th>{t.review.move()}</th>
                <th>{t.review.balance()}</th>
              </tr>
            </thead>
            <tbody>
              {moves().map((move, place) => (
                <tr>
                  <td>{move}</td>
                  <td>{tell(balances[place])}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Dialog>
      )}
    </>
  );
}
