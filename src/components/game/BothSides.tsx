import type { JSX } from 'preact';
import { isOver } from '../../engine/core';
import type { GameState, Rules } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellSettled } from '../../narration/coach';
import { tellStanding } from '../../narration/game';
import { drawnPart, narrate, tellRefused, tellResult } from '../../narration/moves';
import { playersBySide } from '../../narration/players';
import type { Players } from '../../narration/players';
import type { Reply } from '../../narration/reply';
import { canStop, isStopped } from '../../state/game/hand';
import type { GameInHand, GameRequest } from '../../state/game/hand';
import type { StageProps } from '../stage/Stage';
import { Button } from '../ui/Button';
import { useWords } from '../ui/useWords';
import { GameStage } from './GameStage';
import type { GameView } from './useGameView';

interface Props extends Omit<StageProps, 'children' | 'caption'> {
  readonly hand: GameInHand;
  readonly view: GameView;
  readonly ask: (request: GameRequest) => void;
  readonly canUndo: boolean;
  /** Without this they are Player A and Player B. */
  readonly players?: Players;
}

/** The board's marks have told the move, so only what follows it is shown. */
function tellMoveAndTurn(t: Words, now: GameState, rules: Rules, players: Players): Reply {
  const [text, move] = [tellStanding(t, now, rules), now.steps.at(-1)?.move];
  const drawn = move && (move.summary.ending ? drawnPart(t, move, players) : narrate(t, [move], players).length);
  return { text, brief: text.slice(drawn).trim() };
}

function tellGame(t: Words, hand: GameInHand, { now, position }: GameView, players: Players, given?: Reply): Reply {
  const refused = tellRefused(t, hand);
  if (refused) return { text: refused };
  if (isStopped(hand)) return { text: `${t.game.stopped()} ${tellResult(t, position.board, players)}` };
  const settled = canStop(hand, now) ? tellSettled(t, position.board, players) : undefined;
  const standing = given ?? tellMoveAndTurn(t, now, hand.game.rules, players);
  const [text, brief] = [standing.text, standing.brief ?? standing.text].map((start) =>
    [start, settled?.text].join(' ').trim(),
  );
  return { text, brief };
}

/** A game in which the reader moves for both sides. Its `reply`, if one is given, replaces the story. */
export function BothSides({ hand, view, ask, canUndo, reply, actions, players: named, ...stage }: Props): JSX.Element {
  const t = useWords();
  const { now, position, playback } = view;
  const { rules } = hand.game;
  const side = position.turn === 'end' || isOver(position, rules) ? undefined : position.turn;
  const players = named ?? playersBySide(t);
  return (
    <GameStage
      {...stage}
      staged={{ position, playback, side, ask }}
      board={{ players, scene: { position, isOver: !side, marks: isStopped(hand) ? {} : undefined } }}
      reply={tellGame(t, hand, view, players, reply)}
      canUndo={canUndo || isStopped(hand) || undefined}
      main={
        now.canSwap && (
          <Button look="main" onClick={() => ask({ kind: 'swap' })}>
            {t.game.swap()}
          </Button>
        )
      }
      actions={
        <>
          {canStop(hand, now) && <Button onClick={() => ask({ kind: 'stop' })}>{t.game.stop()}</Button>}
          {actions}
        </>
      }
    />
  );
}
