import type { ComponentChildren, JSX } from 'preact';
import type { Side } from '../../engine/core';
import type { Players } from '../../narration/players';
import type { GameRequest } from '../../state/game/hand';
import type { Marks } from '../../tutor';
import { BoardStage } from '../board/BoardStage';
import type { BoardStageProps } from '../board/BoardStage';
import type { StageProps } from '../stage/Stage';
import { Button } from '../ui/Button';
import type { Look } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { FailureAlert, Retry } from '../ui/Notice';
import { classes } from '../ui/classes';
import { useWords } from '../ui/useWords';
import { FarSheet } from './FarSheet';
import { Score, Winner } from './GameEnd';
import type { EndScreen } from './GameEnd';
import type { StagedGame } from './useGame';

/** All that the stage needs of a game. */
export interface Staged extends Pick<StagedGame, 'position' | 'playback' | 'side' | 'failed'> {
  readonly bottom?: Side;
  readonly phase?: StagedGame['phase'];
  ask(request: GameRequest): void;
}

export interface GameStageProps extends Omit<BoardStageProps, 'board' | 'playback' | 'children'> {
  readonly staged: Staged;
  /** What this board has of its own. */
  readonly board: Partial<BoardStageProps['board']> & { readonly players: Players };
  readonly marks?: Marks;
  /** Undo keeps its place while it has nothing to do, unless this is absent. */
  readonly canUndo?: boolean;
  readonly canRedo?: boolean;
  /** Without this there is no Hint. */
  readonly onHint?: () => void;
  /** Buttons that the game is waiting for. Undo and Hint then step aside. */
  readonly main?: ComponentChildren;
  /** Takes the place of the task and the board once the game is over. */
  readonly ending?: EndScreen;
  /** For a player who sits across the screen. The words and the buttons go to whoever is to move. */
  readonly far?: { readonly text: string; readonly isToMove: boolean; readonly seat: ComponentChildren };
}

function Helps({ staged, canUndo, canRedo, onHint, look }: GameStageProps & { look: Look }): JSX.Element {
  const t = useWords();
  const { ask, side, playback } = staged;
  const askForHint = (): void => {
    playback.skip();
    onHint?.();
  };
  return (
    <>
      {canUndo !== undefined && (
        <Button look={look} isDisabled={!canUndo} onClick={() => ask({ kind: 'undo' })}>
          {look === 'plain' && <Icon name="undo" />}
          {t.game.undo()}
        </Button>
      )}
      {canRedo && (
        <Button look={look} onClick={() => ask({ kind: 'redo' })}>
          {t.play.redo()}
        </Button>
      )}
      {onHint && (look === 'plain' || side) && (
        <Button look={look} isDisabled={!side} onClick={askForHint}>
          {look === 'plain' && <Icon name="hint" />}
          {t.coach.hint()}
        </Button>
      )}
    </>
  );
}

function controlsOf(props: GameStageProps): Pick<StageProps, 'actions' | 'aside'> {
  const { failed } = props.staged;
  const main = failed ? <Retry task={failed} /> : props.main;
  return {
    aside: main ? <Helps {...props} look="quiet" /> : props.aside,
    actions: (
      <>
        {main || <Helps {...props} look="plain" />}
        {props.actions}
      </>
    ),
  };
}

function Remarks({ staged: { failed }, remark }: GameStageProps): JSX.Element {
  const t = useWords();
  return (
    <>
      {failed && <FailureAlert task={failed} text={t.play.failed()} />}
      {remark}
    </>
  );
}

/** Any game on the stage: its board, Undo, Hint and end. */
export function GameStage(props: GameStageProps): JSX.Element {
  const { staged, board, marks, far, reply, task, remark } = props;
  const { position, playback, side, bottom, phase, failed, ask } = staged;
  const ending = phase === 'over' ? props.ending : undefined;
  const controls = controlsOf(props);
  const isFar = far?.isToMove;

  return (
    <BoardStage
      {...props}
      {...(isFar ? { aside: undefined, actions: undefined } : controls)}
      class={`${props.class ?? ''} ${classes({ ended: ending, 'face-to-face': far, 'far-to-move': isFar })}`}
      isOver={phase === 'over'}
      playback={playback}
      task={
        <>
          {far && <FarSheet text={far.text} seat={far.seat} {...(isFar && controls)} />}
          {ending ? <Winner {...ending} /> : task}
        </>
      }
      board={{
        scene: { position, marks },
        bottom,
        tabStops: side ?? bottom,
        playable: side,
        onTap: (cell) => ask({ kind: 'tap', cell }),
        ...board,
      }}
      reply={reply && isFar ? { ...reply, brief: '' } : reply}
      remark={(failed ?? remark) && <Remarks {...props} />}
    >
      {ending && (
        <Score {...{ position, bottom }} players={board.players}>
          {ending.children}
        </Score>
      )}
    </BoardStage>
  );
}
