import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { replay } from '../../../engine';
import type { Game } from '../../../engine';
import type { Words } from '../../../i18n';
import type { PitValue } from '../../../tutor/coach';
import { balancesOf, turningPoints } from '../../../tutor/review';
import type { Valuation } from '../../../tutor/review';
import { askSolver } from '../../../browser/solver/client';
import { SEATS, isHuman } from '../match';
import type { Match } from '../match';
import type { People } from '../../../narration/turns';
import { BalanceChart } from './BalanceChart';
import { TurningPointCard } from './TurningPointCard';
import { useTask } from '../../../browser/useTask';
import { Field } from '../../ui/Field';
import { Failure } from '../../ui/Notice';

export interface ReviewProps {
  readonly t: Words;
  /** Its game is finished, though the board may be showing an earlier move. */
  readonly match: Match;
  readonly people: People;
}

/** Enough to solve about the second half of a game. Five times as many nodes gain only a move or two. */
const NODES_A_MOVE = 250_000;

async function valueGame(game: Game, signal: AbortSignal, onProgress: (done: number) => void): Promise<Valuation> {
  const valuation: PitValue[][] = [];
  for (const { move } of replay(game).steps) {
    onProgress(valuation.length);
    const question =
      move && ({ kind: 'valueMoves', position: move.before, rules: game.rules, nodes: NODES_A_MOVE } as const);
    valuation.push(question ? await askSolver(question, signal) : []);
  }
  return valuation;
}

function Findings({ t, match, people, valuation }: ReviewProps & { readonly valuation: Valuation }): JSX.Element {
  const { game, seat, opponent } = match;
  const balances = useMemo(() => balancesOf(game, valuation, seat), [valuation, seat]);
  const humans = SEATS.filter((person) => isHuman(match, person));
  const points = useMemo(() => turningPoints(game, valuation, humans), [valuation, seat, opponent]);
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
  const task = useTask(match.game, (game, signal) => valueGame(game, signal, setDone));

  if (task.status === 'done') return <Findings {...props} valuation={task.value} />;
  if (task.status === 'failed') return <Failure t={t} task={task} text={t.review.failed()} />;
  return (
    <Field label={t.review.working()}>
      <progress value={done} max={match.game.actions.length} />
    </Field>
  );
}
