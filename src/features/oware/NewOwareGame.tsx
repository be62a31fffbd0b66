import type { JSX } from 'preact';
import { Face } from '../../components/game/Face';
import { Button } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { useWords } from '../../components/ui/useWords';
import { OWARE_OPPONENTS, newOwareMatch, unfinishedOware } from '../../state/game/oware';
import type { OwareMatch } from '../../state/game/oware';
import { ANIMALS, nameOf } from './opponents';

interface Props {
  readonly current?: string;
  readonly onOpen: (next: OwareMatch) => void;
  readonly onClose: () => void;
}

/** An opponent to start with, or a game to go back to. */
export function NewOwareGame({ current, onOpen, onClose }: Props): JSX.Element {
  const t = useWords();
  const choose = (next: OwareMatch): void => {
    document.querySelector<HTMLDialogElement>('#new-oware')?.close();
    onOpen(next);
  };
  const others = unfinishedOware().filter(({ id }) => id !== current);
  return (
    <Dialog id="new-oware" title={t.play.newGame()} onClose={onClose}>
      <div class="oware-opponents">
        {OWARE_OPPONENTS.map((opponent) => (
          <Button onClick={() => choose(newOwareMatch(opponent))}>
            {opponent !== 'friend' && <Face rung={ANIMALS[opponent]} />}
            {nameOf(t, opponent)} {opponent !== 'friend' && <small>{t.oware[opponent]()}</small>}
          </Button>
        ))}
        {others.map((other) => (
          <Button look="quiet" onClick={() => choose(other)}>
            {t.oware.resume({ name: nameOf(t, other.opponent), number: other.at })}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
