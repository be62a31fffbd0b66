import type { JSX } from 'preact';
import { Button } from '../../components/ui/Button';
import { FailureAlert, Retry } from '../../components/ui/Notice';
import { formatMoves, isStartingBoard, labelOf, newGame, otherSide } from '../../engine/core';
import type { Move } from '../../engine/core';
import type { BestTurn } from '../../engine/solver/core';
import { playPits } from '../../engine/turns';
import { tellWorth } from '../../narration/bestTurn';
import type { Reply } from '../../narration/reply';
import { boardKey, isFollowed, moverOf } from '../../state/analysis/analysis';
import { nextEffort } from '../../state/analysis/thinking';
import { actionsOf } from '../../state/analysis/tree';
import { gameSoFar, isStopped } from '../../state/game/hand';
import type { Studied, TabView } from './view';
import { tellRuling } from './words';

/** More numbers than this on one row cannot be read. */
const MARKED = 4;

function tellPlan({ t, state, now, players }: Studied, turn: BestTurn, moves: readonly Move[]): Reply {
  const { rules, start } = state.game;
  const taps = moves.slice(0, MARKED).map(({ summary }) => summary.from);
  const maySwap = rules.pie && isStartingBoard(start) && now.steps.every(({ person }) => person === 'first');
  const brief =
    `${tellWorth(t, turn, moves[moves.length - 1], players)} ${maySwap ? t.referee.withoutSwap() : ''}`.trim();
  const lead =
    moves.length > MARKED
      ? t.bestTurn.next({ count: MARKED, total: moves.length })
      : t.bestTurn.taps({ count: moves.length });
  return { tone: 'hint', lead, text: `${taps.map(labelOf).join(', ')}. ${brief}`, brief, marks: { taps } };
}

/** Says who moves, before any move is made. */
function Opener({ t, state: { game, seat, lines }, ask, players }: Studied): JSX.Element | null {
  const { board, turn } = game.start;
  if (!seat || turn === 'end' || lines.some(({ length }) => length > 0)) return null;
  return (
    <Button
      look="quiet"
      onClick={() => ask({ kind: 'open', game: newGame(game.rules, { board, turn: otherSide(turn) }) })}
    >
      {players[turn].isReader ? t.bestTurn.theyStart() : t.bestTurn.iStart()}
    </Button>
  );
}

/** They wait in place while the turn is found, and while stones move, so that no tap plays what was never shown. */
function PlanActions({ t, state, ask, playback, moves }: Studied & { moves?: readonly Move[] }): JSX.Element {
  const isWaiting = !moves || !playback.isAtEnd;
  const actions = actionsOf(moves ?? []);
  const line = [...gameSoFar(state).actions, ...actions];
  // A game that was played on this site is not going on anywhere else.
  if (state.saved && !isFollowed(state))
    return (
      <Button
        look="main"
        isDisabled={isWaiting}
        onClick={() => ask({ kind: 'goTo', line, at: line.length, played: actions.length })}
      >
        {t.player.watch()}
      </Button>
    );
  return (
    <Button
      look="main"
      isDisabled={isWaiting}
      onClick={() => ask({ kind: 'played', actions: actions.slice(0, MARKED) })}
    >
      {t.bestTurn.played()}
    </Button>
  );
}

/** The reader is following a game, and the other player is to move in it. */
const isWaitingForThem = (state: Studied['state']): boolean =>
  state.seat !== undefined && moverOf(state) !== state.seat && (!state.saved || isFollowed(state));

/** A value under every pit, and the best whole turn as numbered taps. */
export function bestTurnTab(studied: Studied): TabView {
  const { t, state, now, failed } = studied;
  const { game } = state;
  if (!moverOf(state)) return { reply: { text: tellRuling(t, now, game.rules, isStopped(state)) } };
  if (failed)
    return { remark: <FailureAlert task={failed} text={t.referee.failed()} />, actions: <Retry task={failed} /> };

  const finding = state.finding?.key === boardKey(state) ? state.finding : undefined;
  const { values, turn } = finding?.evaluation ?? {};
  if (isWaitingForThem(state))
    return {
      values,
      reply: { lead: t.bestTurn.theirs(), text: t.bestTurn.follow() },
      actions: <Opener {...studied} />,
    };

  const moves = turn && playPits(now.position, turn.pits, game.rules);
  return {
    values,
    turn: moves && formatMoves(actionsOf(moves)),
    reply: turn && moves ? tellPlan(studied, turn, moves) : { text: t.referee.thinking(), marks: {} },
    remark: finding && nextEffort(finding) && <progress class="thinking" aria-label={t.bestTurn.thinkingOn()} />,
    actions: (
      <>
        <PlanActions {...studied} moves={moves} />
        <Opener {...studied} />
      </>
    ),
  };
}
