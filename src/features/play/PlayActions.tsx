import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../components/ui/Button';
import type { Look } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { Retry } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { leaderOf } from '../../engine/core';
import { canStop, canUndo } from '../../gameplay';
import { ClimbOffer, EndActions } from './GameEnd';
import { computerOf } from './match';
import type { Table } from './useTable';

/** What the game is waiting for, where that is a button. */
function MainActions({ table }: { table: Table }): JSX.Element | null {
  const t = useWords();
  const { match, now, position, bottom, failed, ask, switchTo } = table;
  const button = (kind: 'swap' | 'stay' | 'stop' | 'playOn', text: string, look: Look): JSX.Element => (
    <Button look={look} onClick={() => ask({ kind })}>
      {text}
    </Button>
  );
  switch (table.phase) {
    case 'over':
      return <EndActions match={match} onStart={switchTo} hasWon={leaderOf(position.board) === bottom} />;
    case 'thinking':
      return failed ? <Retry task={failed} /> : null;
    case 'offer':
      return (
        <>
          {button('swap', t.game.swap(), 'main')}
          {button('stay', t.play.stay(), 'plain')}
        </>
      );
    case 'lookingBack':
      return button('playOn', t.play.playOn(), 'main');
    case 'moving':
      return canStop(match, now) ? <span class="stop">{button('stop', t.game.stop(), 'quiet')}</span> : null;
    case 'watching':
      return null;
  }
}

/** `otherGames` is offered until the first move. */
export function PlayActions({ table, otherGames }: { table: Table; otherGames: ComponentChildren }): JSX.Element {
  const t = useWords();
  const { match, now, phase, playback, coach, ask } = table;
  const isUndoable = canUndo(match, now, computerOf(match));
  const canRedo = match.at < match.game.actions.length;
  const hasMain = table.failed !== undefined || ['over', 'offer', 'lookingBack'].includes(phase);
  const look = hasMain ? 'quiet' : 'plain';
  const askForHint = (): void => {
    playback.skip();
    coach.askForHint();
  };

  return (
    <>
      {/* Before the others, which then stay where they are at the foot of the screen. */}
      <MainActions table={table} />
      {/* It outlasts the last undo, or one press too many would land on a pit and wipe the undone moves. */}
      {(isUndoable || canRedo) && (
        <Button look={look} isDisabled={!isUndoable} onClick={() => ask({ kind: 'undo' })}>
          {!hasMain && <Icon name="undo" />}
          {t.game.undo()}
        </Button>
      )}
      {canRedo && (
        <Button look={look} onClick={() => ask({ kind: 'redo' })}>
          {t.play.redo()}
        </Button>
      )}
      {/* It stays through the computer's turn, so that Undo does not slide under a finger. */}
      {table.hasCoach && (!hasMain || phase === 'offer') && (
        <Button look={look} isDisabled={phase === 'thinking'} onClick={askForHint}>
          {t.coach.hint()}
        </Button>
      )}
      {match.game.actions.length === 0 && (
        <>
          <ClimbOffer match={match} onStart={table.switchTo} />
          {otherGames}
        </>
      )}
    </>
  );
}
