import type { ComponentChildren, JSX } from 'preact';
import { Face } from '../../components/game/Face';
import { useWords } from '../../components/ui/useWords';
import type { Side } from '../../engine/core';
import { isRung } from '../../state/game/play';
import type { Reaction } from './ladder/reactions';
import type { CoachedGame } from './useCoachedGame';

interface Props {
  readonly game: CoachedGame;
  readonly side: Side;
  readonly reaction?: Reaction;
  readonly onChoose?: () => void;
  /** Goes beside the name. */
  readonly children?: ComponentChildren;
}

/** One player beside their row. An animal has its face, which leads to the others, and its line. */
export function Seat({ game, side, reaction, onChoose, children }: Props): JSX.Element {
  const t = useWords();
  const { opponent } = game.match;
  const { name } = game.players[side];
  return (
    <div class={side === game.side ? 'seat to-move' : 'seat'}>
      {reaction && isRung(opponent) && (
        <button type="button" class="rival" aria-haspopup="dialog" title={t.play.changeOpponent()} onClick={onChoose}>
          <Face rung={opponent} mood={reaction.mood} />
          <span class="visually-hidden">
            {name} {t.rungs[opponent]()}
          </span>
        </button>
      )}
      <bdi aria-hidden={reaction !== undefined}>{name}</bdi>
      {children}
      {reaction?.line && (
        <q key={reaction.line} class="bubble">
          {reaction.line}
        </q>
      )}
    </div>
  );
}
