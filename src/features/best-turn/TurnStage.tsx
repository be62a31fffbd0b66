import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withSeating } from '../../browser/address/seating';
import { BoardStage } from '../../components/board/BoardStage';
import { UprightButton } from '../../components/board/UprightButton';
import { usePlayback } from '../../components/board/usePlayback';
import { KALAH, useGameView } from '../../components/game/useGameView';
import { shareBoard } from '../../components/share/shareable';
import { StageName } from '../../components/stage/StageBar';
import { Button } from '../../components/ui/Button';
import { Alert, FailureAlert, Retry } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { formatLink, formatMoves, labelOf, newGame, pitOf } from '../../engine/core';
import type { Action, Cell, Move, Position, Side } from '../../engine/core';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { tellWorth } from '../../narration/bestTurn';
import { tellGameRefusal } from '../../narration/brief';
import { narrate, tellResult } from '../../narration/moves';
import { readerAgainst } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import { BoardChoices, Opener } from './BoardChoices';
import { studyOf } from './study';
import type { Study } from './study';
import { usePlan } from './usePlan';
import type { Plan } from './usePlan';
import type { Studying } from './useStudy';

/** More numbers than this on one row cannot be read. */
const MARKED = 4;
const NO_MOVES: readonly Move[] = [];

const actionsOf = (moves: readonly Move[]): Action[] =>
  moves.map(({ summary }) => ({ kind: 'sow', side: summary.mover, pit: pitOf(summary.from) }));

function tellPlan(t: Words, plan: Plan, { game }: Study): Reply {
  const { moves } = plan;
  const taps = moves.slice(0, MARKED).map(({ summary }) => summary.from);
  const worth = tellWorth(t, plan, moves[moves.length - 1]);
  const brief = game.rules.pie ? `${worth} ${t.referee.withoutSwap()}` : worth;
  const lead =
    moves.length > MARKED
      ? t.bestTurn.next({ count: MARKED, total: moves.length })
      : t.bestTurn.taps({ count: moves.length });
  return { tone: 'hint', lead, text: `${taps.map(labelOf).join(', ')}. ${brief}`, brief, marks: { taps } };
}

function tellWaiting(t: Words, { reader }: Study, { board, turn }: Position): Reply {
  if (turn === 'end') return { lead: t.board.gameOver(), text: tellResult(t, board, readerAgainst(t, reader)) };
  return turn === reader
    ? { text: t.referee.thinking(), marks: {} }
    : { lead: t.bestTurn.theirs(), text: t.bestTurn.follow() };
}

const tellTurn = (t: Words, study: Study, position: Position, plan?: Plan): Reply =>
  plan ? tellPlan(t, plan, study) : tellWaiting(t, study, position);

const moverIn = ({ turn }: Position): Side | undefined => (turn === 'end' ? undefined : turn);

function Actions({
  plan,
  mover,
  onWatch,
  studying: { study, ask, switchTo },
}: {
  plan?: Plan;
  mover?: Side;
  onWatch: () => void;
  studying: Studying;
}): JSX.Element {
  const t = useWords();
  const isOver = !mover;
  return (
    <>
      {/* They wait in place while the turn is found. */}
      {mover === study.reader && (
        <>
          <Button
            look="main"
            isDisabled={!plan}
            onClick={() => plan && ask({ kind: 'played', actions: actionsOf(plan.moves.slice(0, MARKED)) })}
          >
            {t.bestTurn.played()}
          </Button>
          <Button isDisabled={!plan} onClick={onWatch}>
            {t.player.watch()}
          </Button>
        </>
      )}
      {isOver && (
        <Button look="main" onClick={() => switchTo(studyOf(newGame(study.game.rules), 'a'))}>
          {t.bestTurn.newBoard()}
        </Button>
      )}
      {study.at > 0 ? (
        <Button look="quiet" onClick={() => ask({ kind: 'undo' })}>
          {t.game.undo()}
        </Button>
      ) : (
        !isOver && <Opener study={study} ask={ask} />
      )}
    </>
  );
}

export function TurnStage({ studying }: { studying: Studying }): JSX.Element {
  const t = useWords();
  const { study, isReady, problem, ask, switchTo } = studying;
  const { game, reader } = study;
  const { position, playback } = useGameView(study, KALAH);
  const { plan, failed } = usePlan(isReady && position.turn === reader ? position : undefined, game.rules);
  const [watched, setWatched] = useState<Study>();
  const shown = plan && watched === study ? plan.moves : NO_MOVES;
  const preview = usePlayback(shown);
  const end = shown.at(-1)?.position;
  const players = readerAgainst(t, reader);
  const mover = moverIn(position);

  const usual = tellTurn(t, study, position, plan);
  const stopWatching = (): void => setWatched(undefined);
  const watching = end && {
    playback: preview,
    scene: { position: end },
    onTap: stopWatching,
    reply: { text: narrate(t, shown, players), brief: t.bestTurn.watched() },
    actions: (
      <Button look="main" onClick={stopWatching}>
        {t.bestTurn.toTaps()}
      </Button>
    ),
  };
  const { scene, onTap, reply, actions, ...view } = watching ?? {
    playback,
    scene: { position, marks: usual.marks },
    onTap: (cell: Cell) => ask({ kind: 'tap', cell }),
    reply: tellGameRefusal(t, study) ?? usual,
    actions: <Actions {...{ plan, studying }} mover={mover} onWatch={() => setWatched(study)} />,
  };

  return (
    <div class="turn-stage" data-turn={plan && formatMoves(actionsOf(plan.moves))}>
      <BoardStage
        isScreen
        exit={pathTo(t.locale, '/')}
        bar={<StageName>{t.bestTurn.name()}</StageName>}
        tools={<UprightButton />}
        more={() => (
          <Button look="quiet" onClick={() => switchTo(studyOf(newGame(game.rules), 'a'))}>
            {t.bestTurn.newBoard()}
          </Button>
        )}
        game={game}
        share={[{ ...shareBoard(t, game), link: `?${withSeating(formatLink(game))}` }]}
        task={<BoardChoices {...{ study, position, switchTo }} />}
        playback={view.playback}
        board={{
          scene,
          players,
          bottom: reader,
          isInGame: true,
          tabStops: mover,
          playable: mover === reader ? undefined : mover,
          onTap,
        }}
        reply={failed ? undefined : reply}
        remark={failed ? <FailureAlert task={failed} text={t.referee.failed()} /> : problem && <Alert>{problem}</Alert>}
        actions={failed ? <Retry task={failed} /> : actions}
      />
    </div>
  );
}
