import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withSeating } from '../../browser/address/seating';
import { useSolver } from '../../browser/solver/useSolver';
import { Button } from '../../components/ui/Button';
import { Failure } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { cellOf, formatLink, formatPosition, formatRules, labelOf, newGame, otherSide } from '../../engine/core';
import type { Pit, Position, Rules, Side } from '../../engine/core';
import type { BestTurn, MoveValue } from '../../engine/solver/core';
import { pathTo } from '../../i18n';
import { playersBySide } from '../../narration/players';

interface Props {
  readonly position: Position;
  readonly mover: Side;
  readonly rules: Rules;
  /** Whether a pie swap may still come, which the solver does not weigh. */
  readonly maySwap: boolean;
}

/** Estimates of single moves give way to a search of whole turns, which sees further. */
function agreeing(values: readonly MoveValue[], turn?: BestTurn): readonly MoveValue[] {
  const first = values.find(({ pit }) => pit === turn?.pits[0]);
  return !first || values.every(({ margin }) => margin <= first.margin) || values.every(({ exact }) => exact)
    ? values
    : [];
}

function WholeTurn({ turn, position, mover, rules }: Omit<Props, 'maySwap'> & { turn: BestTurn }): JSX.Element {
  const t = useWords();
  const pits = turn.pits.map((pit) => labelOf(cellOf(mover, pit))).join(', ');
  const link = pathTo(t.locale, `/best-turn/?${withSeating(formatLink(newGame(rules, position)))}`);
  return (
    <>
      {t.bestTurn[turn.exact ? 'whole' : 'likelyWhole']({ pits })} <a href={link}>{t.bestTurn.onBoard()}</a>
    </>
  );
}

/** Every move's value. It is asked for each position anew, so that playing on gives nothing away. */
export function BestMoves({ position, mover, rules, maySwap }: Props): JSX.Element {
  const t = useWords();
  const words = t.referee;
  const players = playersBySide(t);
  const here = formatPosition(position) + formatRules(rules);
  const [askedAt, setAskedAt] = useState('');
  const solving = useSolver(askedAt === here ? { kind: 'valueMoves', position, rules } : undefined);
  const whole = useSolver(solving.status === 'done' ? { kind: 'bestTurn', position, rules } : undefined);
  const turn = whole.status === 'done' ? whole.value : undefined;
  const values = solving.status === 'done' && whole.status !== 'working' ? agreeing(solving.value, turn) : [];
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
        {[solving.status, whole.status].includes('working') && words.thinking()}
        {values.length > 0 && tellBest()} {turn && maySwap && words.withoutSwap()}{' '}
        {turn && <WholeTurn {...{ turn, position, mover, rules }} />}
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
