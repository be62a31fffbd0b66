import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, LinkButton } from '../../components/ui/Button';
import type { Look } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { Retry } from '../../components/ui/Notice';
import { useWords } from '../../components/ui/useWords';
import { formatRules } from '../../engine/core';
import { canStop } from '../../gameplay';
import { pathTo } from '../../i18n';
import { isForFriend } from './farFriend';
import { EndActions } from './GameEnd';
import { canTakeBack } from './match';
import { SendMove } from './SendMove';
import type { Table } from './useTable';

interface Props {
  readonly table: Table;
}

/** The game is waiting for a button, and not for a pit. */
const hasMain = ({ failed, phase }: Table): boolean =>
  failed !== undefined || ['over', 'offer', 'lookingBack', 'waiting'].includes(phase);

/** Each keeps its place when it has nothing to do, so that no other slides under a finger. */
function Helps({ table, look }: Props & { look: Look }): JSX.Element {
  const t = useWords();
  const { match, phase, playback, coach, hasCoach, ask } = table;
  const isUndoable = useMemo(() => canTakeBack(match), [match]);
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
      {match.at < match.game.actions.length && !match.friend && (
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
  if (phase === 'waiting') return <SendMove table={table} />;
  if (phase === 'over')
    return (
      <EndActions match={match} onStart={switchTo}>
        {match.friend && isForFriend(match) && <SendMove table={table} />}
      </EndActions>
    );
  if (phase === 'lookingBack') return button('playOn', match.friend ? t.play.backToMyGame() : t.play.playOn(), 'main');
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
  if (hasMain(table)) return <>{(!match.friend || canTakeBack(match)) && <Helps table={table} look="quiet" />}</>;
  if (match.friend)
    return (
      <>
        {table.news === 'invited' && (
          <LinkButton look="quiet" href={pathTo(t.locale, `/how-to-play/?${formatRules(match.game.rules)}`)}>
            {t.site.rules()}
          </LinkButton>
        )}
      </>
    );
  if (phase !== 'moving' || !canStop(match, now)) return <>{match.game.actions.length === 0 && otherGames}</>;
  return (
    <Button look="quiet" onClick={() => ask({ kind: 'stop' })}>
      {t.game.stop()}
    </Button>
  );
}
