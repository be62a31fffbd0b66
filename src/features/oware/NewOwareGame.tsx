import type { JSX } from 'preact';
import { Face } from '../../components/game/Face';
import { Button } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { useWords } from '../../components/ui/useWords';
import type { Words } from '../../i18n';
import { ANIMALS, OPPONENTS, newOwareGame } from './game';
import type { Opponent } from './game';
import { resumed, savedGames } from './useOwareGame';
import type { InPlay } from './useOwareGame';

export const nameOf = (t: Words, opponent: Opponent): string =>
  opponent === 'friend' ? t.play.friend() : t.play[ANIMALS[opponent]]();

interface Props {
  readonly current?: string;
  readonly onOpen: (next: InPlay) => void;
  readonly onClose: () => void;
}

/** An opponent to start with, or a game to go back to. */
export function NewOwareGame({ current, onOpen, onClose }: Props): JSX.Element {
  const t = useWords();
  const choose = (next: InPlay): void => {
    document.querySelector<HTMLDialogElement>('#new-oware')?.close();
    onOpen(next);
  };
  const others = savedGames()
    .filter(({ id }) => id !== current)
    .map(resumed);
  return (
    <Dialog id="new-oware" title={t.play.newGame()} onClose={onClose}>
      <div class="oware-opponents">
        {OPPONENTS.map((opponent) => (
          <Button onClick={() => choose({ game: newOwareGame(opponent) })}>
            {opponent !== 'friend' && <Face rung={ANIMALS[opponent]} />}
            {nameOf(t, opponent)} {opponent !== 'friend' && <small>{t.oware[opponent]()}</small>}
          </Button>
        ))}
        {others.map((other) => (
          <Button look="quiet" onClick={() => choose(other)}>
            {t.oware.resume({ name: nameOf(t, other.game.opponent), number: other.game.moves.length })}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
