import type { JSX } from 'preact';
import { isOver } from '../../engine';
import type { GameInHand, GameRequest } from '../../gameplay';
import { tellStanding } from '../../narration/game';
import { tellRefused } from '../../narration/moves';
import { playersBySide } from '../../narration/players';
import { BoardStage } from '../board/BoardStage';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import type { StageProps } from '../ui/Stage';
import type { GameView } from './useGameView';

interface Props extends Omit<StageProps, 'children' | 'caption'> {
  readonly hand: GameInHand;
  readonly view: GameView;
  readonly ask: (request: GameRequest) => void;
  readonly canUndo: boolean;
}

/** A game in which the reader moves for both sides. Its `reply`, if one is given, stands until a tap is refused. */
export function BothSides({ hand, view, ask, canUndo, reply, actions, ...stage }: Props): JSX.Element {
  const { t } = stage;
  const { now, position, playback } = view;
  const { rules } = hand.game;
  const mover = position.turn === 'end' || isOver(position, rules) ? undefined : position.turn;
  return (
    <BoardStage
      {...stage}
      board={{
        scene: { position, isOver: !mover },
        players: playersBySide(t),
        tabStops: mover ?? 'a',
        playable: mover,
        onTap: (cell) => ask({ kind: 'tap', cell }),
      }}
      playback={playback}
      reply={{ text: tellRefused(t, hand) ?? reply?.text ?? tellStanding(t, now, rules) }}
      actions={
        <>
          {now.canSwap && (
            <Button look="main" onClick={() => ask({ kind: 'swap' })}>
              {t.game.swap()}
            </Button>
          )}
          {canUndo && (
            <Button onClick={() => ask({ kind: 'undo' })}>
              <Icon name="undo" />
              {t.game.undo()}
            </Button>
          )}
          {actions}
        </>
      }
    />
  );
}
