import type { JSX } from 'preact';
import { urlOf } from '../../browser/address/navigation';
import { Button } from '../../components/ui/Button';
import { Icon } from '../../components/ui/Icon';
import { shareLink } from '../../components/ui/say';
import { useWords } from '../../components/ui/useWords';
import { linkForFriend } from './farFriend';
import type { Table } from './useTable';

export function SendMove({ table: { match, ask } }: { table: Table }): JSX.Element {
  const t = useWords();
  const send = (): void => {
    ask({ kind: 'send' });
    void shareLink(t, urlOf(t.locale, `/play/?${linkForFriend(match)}`));
  };
  const first = match.game.actions.length > 0 ? t.far.send() : t.far.invite();
  return (
    <Button look={match.isSent ? 'plain' : 'main'} onClick={send}>
      <Icon name="share" />
      {match.isSent ? t.far.sendAgain() : first}
    </Button>
  );
}
