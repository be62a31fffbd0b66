import type { JSX } from 'preact';
import { Button, LinkButton } from '../../components/ui/Button';
import { FailureAlert, Retry } from '../../components/ui/Notice';
import { replay, sideOf } from '../../engine/core';
import type { Move } from '../../engine/core';
import { pathTo } from '../../i18n';
import { narrate } from '../../narration/moves';
import type { Reply } from '../../narration/reply';
import { tellHighlight, tellTurningPoint } from '../../narration/review';
import { isFollowed, isOnMain, mainGame } from '../../state/analysis/analysis';
import { actionsOf, sharedBy } from '../../state/analysis/tree';
import { gameSoFar } from '../../state/game/hand';
import type { Moment } from '../../tutor/review';
import type { TurningPoint } from '../../tutor/review/turningPoints';
import { balancesOf } from '../../tutor/review/valuation';
import { Chart } from './Chart';
import type { Review, Reviewing } from './useReview';
import type { Studied, TabView } from './view';

/** Next, to the first moment after `from`. After the last, the reader's own game leads back to its result. */
function Onward({ t, state: { lines, saved }, state, ask, next }: Studied & { next?: Moment }): JSX.Element {
  const [line] = lines;
  if (!next && saved && !isFollowed(state))
    return (
      <LinkButton look="main" href={pathTo(t.locale, `/play/?game=${saved.id}`)}>
        {t.review.done()}
      </LinkButton>
    );
  return (
    <Button
      look="main"
      isDisabled={!next && isOnMain(state) && state.at === line.length}
      onClick={() => ask({ kind: 'goTo', line, at: next?.index ?? line.length })}
    >
      {next ? t.exercise.next() : t.review.done()}
    </Button>
  );
}

function Lines({ t, state, ask, players, point }: Studied & { point: TurningPoint }): JSX.Element {
  const { index, move } = point;
  const watch = (name: string, moves: readonly Move[]): JSX.Element => {
    const line = [...state.lines[0].slice(0, index), ...actionsOf(moves)];
    const isShown = state.watched === index && sharedBy(line, gameSoFar(state).actions) === line.length;
    return (
      <Button
        isPressed={isShown}
        onClick={() => ask({ kind: 'goTo', line, at: line.length, played: moves.length, watched: index })}
      >
        {name}
      </Button>
    );
  };
  return (
    <>
      {watch(players[move.summary.mover].isReader ? t.review.mine() : t.review.played(), point.playedLine)}
      {watch(t.review.better(), point.betterLine)}
      <Button onClick={() => ask({ kind: 'try', index })}>{t.review.retry()}</Button>
    </>
  );
}

function tellMoment({ t, state, players }: Studied, moment: Moment): Reply {
  const told = 'feat' in moment ? tellHighlight(t, moment) : tellTurningPoint(t, moment);
  const which = t.review.moveBy({ number: moment.index + 1, name: players[moment.move.summary.mover].name });
  // Along a line the board has that line's last move on it.
  return {
    ...told,
    text: `${which}. ${told.text}`,
    brief: told.text,
    marks: state.at === moment.index ? told.marks : undefined,
  };
}

function tellBetween({ t, now, players }: Studied, { moments }: Review, next?: Moment): Reply {
  const move = now.steps.at(-1)?.move;
  const brief = t.review[(moments.length === 0 && 'nothing') || (next ? 'between' : 'over')]();
  return { text: `${narrate(t, move ? [move] : [], players)} ${brief}`.trim(), brief };
}

function reviewed(props: Studied, review: Review): TabView {
  const { state, ask } = props;
  const { valuation, moments } = review;
  const [line] = state.lines;
  const [game, viewer] = [mainGame(state), state.seat ?? 'first'];
  const at = state.watched ?? sharedBy(gameSoFar(state).actions, line);
  // A moment stays up while the reader plays other moves from its board.
  const moment = moments.find(({ index }) => index === at);
  const next = moments.find(({ index }) => index > at);
  return {
    // Praise is not set over a number that says the game is lost.
    values: isOnMain(state) && !(moment && 'feat' in moment) ? valuation[state.at] : undefined,
    reply: moment ? tellMoment(props, moment) : tellBetween(props, review, next),
    chart: (
      <Chart
        balances={balancesOf(game, valuation, viewer)}
        near={sideOf(viewer, replay(game).swapped)}
        {...{ moments, at }}
        onPick={(place) => ask({ kind: 'goTo', line, at: place })}
      />
    ),
    actions: (
      <>
        {moment && 'betterLine' in moment && <Lines {...props} point={moment} />}
        <Onward {...props} next={next} />
      </>
    ),
  };
}

/** The chart, something done well, and the turning points in the order of play. */
export function reviewTab(props: Studied, { task, done }: Reviewing): TabView {
  const { t, state } = props;
  const total = state.lines[0].length;
  switch (task.status) {
    case 'done':
      return reviewed(props, task.value);
    case 'failed':
      return { remark: <FailureAlert task={task} text={t.review.failed()} />, actions: <Retry task={task} /> };
    case 'working': {
      const brief = t.review.working({ number: Math.min(done + 1, total), total });
      return {
        reply: { text: '', brief },
        chart: <progress class="balance" value={done} max={total} aria-label={brief} />,
      };
    }
    case 'idle':
      return {
        reply: { text: t.review.unfinished() },
        actions: <LinkButton href={pathTo(t.locale, '/play/#other-games')}>{t.review.myGames()}</LinkButton>,
      };
  }
}
