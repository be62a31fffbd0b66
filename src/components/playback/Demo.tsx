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
  /** Whether the board waits before the moves or after them. The words tell the moves either way. */
  readonly opensOn: 'start' | 'end';
}

const NO_MOVES: readonly Move[] = [];

/** A few moves to watch, with nothing to get wrong. */
export function Demo({ locale, game, opensOn }: Props): JSX.Element {
  const t = wordsFor(locale);
  const players = readerAgainst(t, 'a');
  const { position, moves } = useMemo(() => {
    const state = replay(game);
    return { position: state.position, moves: state.steps.flatMap(({ move }) => move ?? []) };
  }, [game]);
  const [watching, setWatching] = useState(NO_MOVES);
  const playback = usePlayback(watching);

  const waiting =
    opensOn === 'start' ? { position: game.start, marks: { from: moves[0].summary.from } } : framesOf(moves).at(-1);
  return (
    <LiveBoard
      t={t}
      scene={(watching === NO_MOVES && waiting) || { position }}
      players={players}
      playback={playback}
      feedback={{ text: narrate(t, moves, players) }}
    >
      <Button onClick={() => setWatching([...moves])}>{t.playback.watch()}</Button>
    </LiveBoard>
  );
}
