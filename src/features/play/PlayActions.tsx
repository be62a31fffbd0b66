import type { JSX } from 'preact';
import type { Failed } from '../../browser/useTask';
import type { Words } from '../../i18n';
import { Button } from '../../components/ui/Button';
import type { Look } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { Retry } from '../../components/ui/Notice';
import type { Match, MatchRequest } from './match';

/** What the game is waiting for. `lookingBack` is the computer's turn with moves left to redo. */
export type Phase = 'watching' | 'over' | 'lookingBack' | 'thinking' | 'offer' | 'moving';

interface Props {
  readonly t: Words;
  readonly match: Match;
  readonly phase: Phase;
  readonly canUndo: boolean;
  readonly canStop: boolean;
  readonly failed?: Failed;
  readonly ask: (request: MatchRequest) => void;
  /** Absent while the coach is off. */
  readonly onHint?: () => void;
}

export function PlayActions(props: Props): JSX.Element {
  const { t, match, phase, canUndo, canStop, failed, ask, onHint } = props;
  const button = (kind: 'swap' | 'stay' | 'stop' | 'playOn' | 'redo', text: string, look: Look): JSX.Element => (
    <Button look={look} onClick={() => ask({ kind })}>
      {text}
    </Button>
  );
  const canRedo = match.at < match.game.actions.length;
  const hasMain = failed !== undefined || ['over', 'offer', 'lookingBack'].includes(phase);
  const look = hasMain ? 'quiet' : 'plain';

  return (
    <>
      {failed && <Retry t={t} task={failed} />}
      {phase === 'offer' && button('swap', t.game.swap(), 'main')}
      {phase === 'offer' && button('stay', t.play.stay(), 'plain')}
      {phase === 'lookingBack' && button('playOn', t.play.playOn(), 'main')}
      {/* Before the others, which then keep their places at the foot of the screen. */}
      {canStop && <span class="stop">{button('stop', t.game.stop(), 'quiet')}</span>}
      {/* It outlasts the last undo, or one press too many would land on a pit and wipe the undone moves. */}
      {(canUndo || canRedo) && (
        <Button look={look} isDisabled={!canUndo} onClick={() => ask({ kind: 'undo' })}>
          {!hasMain && <Icon name="undo" />}
          {t.game.undo()}
        </Button>
      )}
      {canRedo && button('redo', t.play.redo(), look)}
      {/* It keeps its place through the computer's turn, so that Undo does not slide under a finger. */}
      {onHint && (!hasMain || phase === 'offer') && (
        <Button look={look} isDisabled={phase === 'thinking'} onClick={onHint}>
          {t.coach.hint()}
        </Button>
      )}
    </>
  );
}
