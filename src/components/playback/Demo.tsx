import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { replay } from '../../engine';
import type { Game, Move } from '../../engine';
import { wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { Button } from '../Button';
import { narrate } from '../telling/narrate';
import { readerAgainst } from '../telling/players';
import { LiveBoard } from './LiveBoard';
import { framesOf } from './frames';
import { usePlayback } from './usePlayback';

interface Props {
  readonly locale: Locale;
  readonly game: Game;
}

const NO_MOVES: readonly Move[] = [];

/** A few moves to watch, with nothing to get wrong. It opens on their result. */
export function Demo({ locale, game }: Props): JSX.Element {
  const t = wordsFor(locale);
  const players = readerAgainst(t, 'a');
  const { position, moves } = useMemo(() => {
    const state = replay(game);
    return { position: state.position, moves: state.steps.flatMap(({ move }) => move ?? []) };
  }, [game]);
  const [watching, setWatching] = useState(NO_MOVES);
  const playback = usePlayback(watching);

  return (
    <LiveBoard
      t={t}
      scene={(watching === NO_MOVES && framesOf(moves).at(-1)) || { position }}
      players={players}
      playback={playback}
      feedback={{ text: narrate(t, moves, players) }}
    >
      <Button onClick={() => setWatching([...moves])}>{t.playback.watch()}</Button>
    </LiveBoard>
  );
}
