import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../components/ui/Button';
import type { Look } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { Retry } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { canStop, canUndo } from '../../gameplay';
import { EndActions } from './GameEnd';
import { computerOf } from './match';
import type { Table } from './useTable';

interface Props {
  readonly table: Table;
}

/** The game is waiting for a button, and not for a pit. */
const hasMain = ({ failed, phase }: Table): boolean =>
  failed !== undefined || ['over', 'offer', 'lookingBack'].includes(phase);

/** Each keeps its place when it has nothing to do, so that no other slides under a finger. */
function Helps({ table, look }: Props & { look: Look }): JSX.Element {
  const t = useWords();
  const { match, now, phase, playback, coach, hasCoach, ask } = table;
  const isUndoable = canUndo(match, now, computerOf(match));
  const askForHint = (): void => {
    playback.skip();
    coach.askForHint();
  };
  return (
    <>
      <Button look={look} isDisabled={!isUndoable} onClick={() => ask({ kind: 'undo' })}>
        {look === 'plain' && <Icon name="undo" />}
        {t.game.undo()}
      </Button>
      {match.at < match.game.actions.length && (
        <Button look={look} onClick={() => ask({ kind: 'redo' })}>
          {t.play.redo()}
        </Button>
      )}
      {hasCoach && (look === 'plain' || phase === 'offer') && (
        <Button look={look} isDisabled={table.side === undefined} onClick={askForHint}>
          {t.coach.hint()}
        </Button>
      )}
    </>
  );
}

/** The row of buttons at the foot. */
export function PlayActions({ table }: Props): JSX.Element {
  const t = useWords();
  const { match, phase, failed, ask, switchTo } = table;
  const button = (kind: 'swap' | 'stay' | 'playOn', text: string, look: Look): JSX.Element => (
    <Button look={look} onClick={() => ask({ kind })}>
      {text}
    </Button>
  );
  if (!hasMain(table)) return <Helps table={table} look="plain" />;
  if (failed) return <Retry task={failed} />;
  if (phase === 'over') return <EndActions match={match} onStart={switchTo} />;
  if (phase === 'lookingBack') return button('playOn', t.play.playOn(), 'main');
  return (
    <>
      {button('swap', t.game.swap(), 'main')}
      {button('stay', t.play.stay(), 'plain')}
    </>
  );
}

/** The quiet buttons beside the reply. `otherGames` is offered until the first move. */
export function PlayAside({ table, otherGames }: Props & { otherGames: ComponentChildren }): JSX.Element {
  const t = useWords();
  const { match, now, phase, ask } = table;
  if (hasMain(table)) return <Helps table={table} look="quiet" />;
  if (phase !== 'moving' || !canStop(match, now)) return <>{match.game.actions.length === 0 && otherGames}</>;
  return (
    <Button look="quiet" onClick={() => ask({ kind: 'stop' })}>
      {t.game.stop()}
    </Button>
  );
}
