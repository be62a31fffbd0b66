import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Person } from '../../../engine/core';
import type { Words } from '../../../i18n';
import { balancesOf, turningPoints } from '../../../tutor/review';
import type { Valuation } from '../../../tutor/review';
import { SEATS, isHuman } from '../match';
import type { Match } from '../match';
import type { People } from '../../../narration/turns';
import { BalanceChart } from './BalanceChart';
import { TurningPointCard } from './TurningPointCard';
import { valueGame } from './valuing';
import { useTask } from '../../../browser/useTask';
import { Field } from '../../../components/ui/Field';
import { Failure } from '../../../components/ui/Notice';

export interface ReviewProps {
  readonly t: Words;
  /** Its game is finished, though the board may be showing an earlier move. */
  readonly match: Match;
  readonly people: People;
}

const humansIn = (match: Match): Person[] => SEATS.filter((person) => isHuman(match, person));

function Findings({ t, match, people, valuation }: ReviewProps & { readonly valuation: Valuation }): JSX.Element {
  const { game, seat, opponent } = match;
  const balances = useMemo(() => balancesOf(game, valuation, seat), [valuation, seat]);
  const points = useMemo(() => turningPoints(game, valuation, humansIn(match)), [valuation, seat, opponent]);
  return (
    <>
      <BalanceChart t={t} match={match} people={people} balances={balances} points={points} />
      <h3>{t.review.turningPoints()}</h3>
      {points.length === 0 && <p>{t.review.noTurningPoints()}</p>}
      {points.map((point) => (
        <TurningPointCard key={point.index} t={t} point={point} player={people[point.person]} />
      ))}
    </>
  );
}

export function Review(props: ReviewProps): JSX.Element {
  const { t, match } = props;
  const [done, setDone] = useState(0);
  const task = useTask(match.game, (game, signal) => valueGame(game, humansIn(match), signal, setDone));

  if (task.status === 'done') return <Findings {...props} valuation={task.value} />;
  if (task.status === 'failed') return <Failure t={t} task={task} text={t.review.failed()} />;
  return (
    <Field label={t.review.working({ number: done + 1, total: match.game.actions.length })}>
      <progress value={done} max={match.game.actions.length} />
    </Field>
  );
}
