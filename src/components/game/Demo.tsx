import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { replay } from '../../engine/core';
import type { Game } from '../../engine/core';
import { narrate } from '../../narration/moves';
import { readerAgainst } from '../../narration/players';
import { BoardStage } from '../board/BoardStage';
import { usePlayback } from '../board/usePlayback';
import { Button } from '../ui/Button';
import { useWords, withLocale } from '../ui/useWords';

interface Props {
  readonly game: Game;
  readonly title?: string;
}

/** A few moves to watch, with nothing to get wrong. It opens on their result. What it illustrates has the Share. */
export const Demo = withLocale(function Demo({ game, title }: Props): JSX.Element {
  const t = useWords();
  const players = readerAgainst(t, 'a');
  const { position, moves } = useMemo(() => {
    const state = replay(game);
    return { position: state.position, moves: state.steps.flatMap(({ move }) => move ?? []) };
  }, [game]);
  const playback = usePlayback(moves, true);

  return (
    <BoardStage
      class="demo"
      task={title && <strong>{title}</strong>}
      board={{ scene: { position }, players }}
      playback={playback}
      reply={{ text: narrate(t, moves, players) }}
      actions={<Button onClick={playback.replay}>{t.playback.watch()}</Button>}
      game={game}
      share={[]}
    />
  );
});
