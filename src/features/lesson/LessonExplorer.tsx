import type { ComponentChildren, JSX } from 'preact';
import { useSolver } from '../../browser/solver/useSolver';
import { useController } from '../../browser/useController';
import { BoardStage } from '../../components/board/BoardStage';
import { figuresOf, tellMargin } from '../../components/board/values';
import { KALAH, useGameView } from '../../components/game/useGameView';
import { useStepFrame } from '../../components/player/useStepFrame';
import type { StepPlace } from '../../components/player/useStepFrame';
import { Button, LinkButton } from '../../components/ui/Button';
import { FailureAlert, Retry } from '../../components/ui/Notice';
import { useWords, withLocale } from '../../components/ui/useWords';
import { cellOf, formatLink, labelOf } from '../../engine/core';
import type { Game } from '../../engine/core';
import type { MoveValue } from '../../engine/solver/core';
import { pathTo } from '../../i18n';
import { tellRefused, tellResult } from '../../narration/moves';
import { playersBySide } from '../../narration/players';
import { freePlay } from '../../state/game/activity';
import { gameSoFar } from '../../state/game/hand';

/** More would first fill a larger endgame table, which an old phone would have to wait for. */
const NODES = 1_000_000;

interface Props {
  readonly place: StepPlace;
  readonly first: Game;
  /** From the build, so that the solver is not fetched until a move is made. */
  readonly firstValues: readonly MoveValue[];
  readonly children?: ComponentChildren;
}

/** The reader moves for both sides, and sees what every move is worth. */
export const LessonExplorer = withLocale(function LessonExplorer({
  place,
  first,
  firstValues,
  children,
}: Props): JSX.Element {
  const t = useWords();
  const { goOn, hasSteps, ...frame } = useStepFrame(place);
  const { state: hand, ask } = useController(() => freePlay(first, { name: place.id }));
  const { position, playback } = useGameView(hand, KALAH);
  const players = playersBySide(t);
  const mover = position.turn === 'end' ? undefined : position.turn;
  const solving = useSolver(
    mover && hand.at > 0 ? { kind: 'valueMoves', position, rules: first.rules, nodes: NODES } : undefined,
  );
  const solved = solving.status === 'done' ? solving.value : [];
  const values = hand.at === 0 ? firstValues : solved;
  const most = Math.max(...values.map(({ margin }) => margin));

  function tell(): string {
    if (!mover) return tellResult(t, position.board, players);
    const best = values.find(({ margin }) => margin === most);
    if (!best) return solving.status === 'failed' ? '' : t.explorer.thinking();
    const facts = {
      pit: values.flatMap(({ pit, margin }) => (margin === most ? labelOf(cellOf(mover, pit)) : [])).join(' / '),
      side: mover.toUpperCase(),
      result: tellMargin(t, best.margin, mover),
    };
    return values.every(({ exact }) => exact) ? t.explorer.best(facts) : t.explorer.guess(facts);
  }

  return (
    <BoardStage
      {...frame}
      playback={playback}
      class="show with-values"
      task={children}
      board={{
        scene: { position },
        players,
        tabStops: mover,
        playable: mover,
        figureOf: figuresOf(t, playback.isAtEnd ? values : [], mover),
        onTap: (cell) => ask({ kind: 'tap', cell }),
      }}
      remark={solving.status === 'failed' && <FailureAlert task={solving} text={t.explorer.failed()} />}
      reply={{ text: tellRefused(t, hand) ?? tell() }}
      actions={
        <>
          {solving.status === 'failed' && <Retry task={solving} />}
          {hasSteps && (
            <Button look={solving.status === 'failed' ? 'quiet' : 'main'} isOnward onClick={goOn}>
              {t.exercise.next()}
            </Button>
          )}
          <Button look="quiet" isDisabled={hand.at === 0} onClick={() => ask({ kind: 'undo' })}>
            {t.game.undo()}
          </Button>
          <LinkButton look="quiet" href={pathTo(t.locale, `/analysis/?${formatLink(gameSoFar(hand))}`)}>
            {t.site.analyze()}
          </LinkButton>
        </>
      }
    />
  );
});
