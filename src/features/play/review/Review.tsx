import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useTask } from '../../../browser/useTask';
import { Button } from '../../../components/ui/Button';
import { Field } from '../../../components/ui/Field';
import { Failure } from '../../../components/ui/Notice';
import { goTo } from '../../../components/ui/focus';
import { useWords } from '../../../components/ui/useWords';
import type { Person } from '../../../engine/core';
import type { People } from '../../../narration/turns';
import { balancesOf, turningPoints } from '../../../tutor/review';
import type { Valuation } from '../../../tutor/review';
import { SEATS, isHuman } from '../match';
import type { Match } from '../match';
import { BalanceChart } from './BalanceChart';
import { TurningPointCard } from './TurningPointCard';
import { valueGame } from './valuing';
import './review.css';

export interface ReviewProps {
  /** Its game is finished, though the board may be showing an earlier move. */
  readonly match: Match;
  readonly people: People;
}

const humansIn = (match: Pick<Match, 'opponent' | 'seat'>): Person[] =>
  SEATS.filter((person) => isHuman(match, person));

function Findings({ match, people, valuation }: ReviewProps & { readonly valuation: Valuation }): JSX.Element {
  const t = useWords();
  const { game, seat, opponent } = match;
  const balances = useMemo(() => balancesOf(game, valuation, seat), [game, valuation, seat]);
  const points = useMemo(
    () => turningPoints(game, valuation, humansIn({ opponent, seat })),
    [game, valuation, seat, opponent],
  );
  return (
    <>
      <BalanceChart match={match} people={people} balances={balances} points={points} />
      <h3 class="stays-with-next">{t.review.turningPoints()}</h3>
      {points.length === 0 && <p>{t.review.noTurningPoints()}</p>}
      {points.map((point) => (
        <TurningPointCard key={point.index} point={point} player={people[point.person]} />
      ))}
    </>
  );
}

function Valuing(props: ReviewProps): JSX.Element {
  const t = useWords();
  const { match } = props;
  const [done, setDone] = useState(0);
  const task = useTask(match.game, (game, signal) => valueGame(game, humansIn(match), signal, setDone));

  if (task.status === 'done') return <Findings {...props} valuation={task.value} />;
  if (task.status === 'failed') return <Failure task={task} text={t.review.failed()} />;
  return (
    <Field label={t.review.working({ number: done + 1, total: match.game.actions.length })}>
      <progress value={done} max={match.game.actions.length} />
    </Field>
  );
}

export function Review(props: ReviewProps): JSX.Element {
  const t = useWords();
  return (
    <section id="review" class="review" aria-labelledby="review-title">
      <h2 id="review-title">{t.review.title()}</h2>
      <Button look="quiet" onClick={() => goTo('#table .wood')}>
        {t.play.toResult()}
      </Button>
      <Valuing {...props} />
    </section>
  );
}
