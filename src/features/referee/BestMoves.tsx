import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSolver } from '../../browser/solver/useSolver';
import { Button } from '../../components/ui/Button';
import { Failure } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { cellOf, formatPosition, formatRules, labelOf, otherSide } from '../../engine/core';
import type { Pit, Position, Rules, Side } from '../../engine/core';
import type { MoveValue } from '../../engine/solver/core';
import { playersBySide } from '../../narration/players';

interface Props {
  readonly position: Position;
  readonly mover: Side;
  readonly rules: Rules;
  /** Whether a pie swap may still come, which the solver does not weigh. */
  readonly maySwap: boolean;
}

/** Every move's value. It is asked for each position anew, so that playing on gives nothing away. */
export function BestMoves({ position, mover, rules, maySwap }: Props): JSX.Element {
  const t = useWords();
  const words = t.referee;
  const players = playersBySide(t);
  const here = formatPosition(position) + formatRules(rules);
  const [askedAt, setAskedAt] = useState('');
  const solving = useSolver(askedAt === here ? { kind: 'valueMoves', position, rules } : undefined);
  const values: readonly MoveValue[] = solving.status === 'done' ? solving.value : [];
  const best = Math.max(...values.map(({ margin }) => margin));
  const label = (pit: Pit): string => labelOf(cellOf(mover, pit));

  const tellBest = (): string => {
    const pits = values.filter(({ margin }) => margin === best).map(({ pit }) => label(pit));
    const tell = values.every(({ exact }) => exact) ? words.bestPits : words.likelyPits;
    return tell({ pits: t.list(pits), count: pits.length, name: players[mover].name });
  };
  const tellMargin = (margin: number): string =>
    margin === 0
      ? words.tie()
      : words.wins({ name: players[margin > 0 ? mover : otherSide(mover)].name, count: Math.abs(margin) });

  return (
    <section class="best-moves">
      {solving.status === 'failed' ? (
        <Failure task={solving} text={words.failed()} />
      ) : (
        <Button isExpanded={askedAt === here} onClick={() => setAskedAt(askedAt === here ? '' : here)}>
          {words.best()}
        </Button>
      )}
      <p aria-live="polite">
        {solving.status === 'working' && words.thinking()}
        {values.length > 0 && tellBest()} {values.length > 0 && maySwap && words.withoutSwap()}
      </p>
      {values.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">{words.pit()}</th>
              <th scope="col">{words.outcome()}</th>
              <th scope="col">{words.certainty()}</th>
            </tr>
          </thead>
          <tbody>
            {values.map(({ pit, margin, exact }) => (
              <tr class={margin === best ? 'chosen' : ''}>
                <th scope="row">{label(pit)}</th>
                <td>{tellMargin(margin)}</td>
                <td>{exact ? words.exact() : words.estimated()}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
