import type { ComponentChildren, JSX } from 'preact';
import { urlOf } from '../../browser/address/navigation';
import { PlayAgain } from '../../components/game/GameEnd';
import { copyText, shareLink } from '../../components/share/say';
import { Button, LinkButton } from '../../components/ui/Button';
import type { Look } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { useWords } from '../../components/ui/useWords';
import { formatRules, newGame } from '../../engine/core';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { isForFriend, linkForFriend, newsIn } from '../../state/game/farFriend';
import { canStop } from '../../state/game/hand';
import { rungAbove } from '../../state/game/ladder';
import { newMatch, resultOf } from '../../state/game/match';
import { isRung, rematch } from '../../state/game/play';
import type { KalahMatch } from '../../state/game/play';
import type { CoachedGame } from './useCoachedGame';

interface Props {
  readonly game: CoachedGame;
}

/** A Mac's share sheet cannot copy, so that has a button of its own. */
function SendMove({ game: { match, ask } }: Props): JSX.Element {
  const t = useWords();
  const sendBy = async (way: typeof shareLink): Promise<void> => {
    if (await way(t, urlOf(t.locale, `/play/?${linkForFriend(match)}`))) ask({ kind: 'sent', game: match.game });
  };
  const first = match.game.actions.length > 0 ? t.far.send() : t.far.invite();
  return (
    <>
      <Button look={match.isSent ? 'plain' : 'main'} onClick={() => void sendBy(shareLink)}>
        <Icon name="share" />
        {match.isSent ? t.far.sendAgain() : first}
      </Button>
      <Button look="quiet" label={t.page.copyLink()} onClick={() => void sendBy(copyText)}>
        <Icon name="link" />
      </Button>
    </>
  );
}

function EndActions({ game }: Props): JSX.Element {
  const { match, ask } = game;
  const { opponent } = match;
  const send = opponent === 'far' && isForFriend(match) && <SendMove game={game} />;
  // A friend would wait for ever for an end that is not sent.
  if (send && !match.isSent) return send;
  const rung = isRung(opponent) && resultOf(match) === 'won' ? rungAbove(opponent) : undefined;
  const start = (next: KalahMatch): void => ask({ kind: 'switch', match: next });
  return (
    <>
      {send}
      <PlayAgain
        next={rung && { rung, go: () => start(newMatch(newGame(match.game.rules), rung)) }}
        onAgain={() => start(rematch(match))}
      />
    </>
  );
}

/** The buttons that the game is waiting for, if it is not waiting for a pit. */
export function mainActions(t: Words, game: CoachedGame): JSX.Element | undefined {
  const button = (kind: 'swap' | 'stay' | 'playOn', text: string, look: Look): JSX.Element => (
    <Button look={look} onClick={() => game.ask({ kind })}>
      {text}
    </Button>
  );
  switch (game.phase) {
    case 'waiting':
      return <SendMove game={game} />;
    case 'over':
      return <EndActions game={game} />;
    case 'lookingBack':
      return button('playOn', game.match.opponent === 'far' ? t.play.backToMyGame() : t.play.playOn(), 'main');
    case 'offer':
      return (
        <>
          {button('swap', t.game.swap(), 'main')}
          {button('stay', t.play.stay(), 'plain')}
        </>
      );
    default:
      return undefined;
  }
}

/** The quiet buttons beside the reply. `otherGames` is offered until the first move. */
export function PlayAside({ game, otherGames }: Props & { otherGames: ComponentChildren }): JSX.Element {
  const t = useWords();
  const { match, now, phase, ask } = game;
  if (match.opponent === 'far')
    return (
      <>
        {newsIn(match) === 'invited' && (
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

/** A link cannot know who has opened it, so the reader can say that they are the other player. */
export function SeatChoice({ game: { match, ask } }: Props): JSX.Element | null {
  const t = useWords();
  const isInvited = newsIn(match) === 'invited';
  if (!isInvited && !(match.notice?.code === 'undelivered' && match.notice.asOther)) return null;
  return (
    <p class="seat-choice">
      <Button look="quiet" onClick={() => ask({ kind: 'changeSeat' })}>
        {isInvited ? t.far.mine() : t.far.theirs()}
      </Button>
    </p>
  );
}
