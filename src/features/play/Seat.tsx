import type { ComponentChildren, JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import type { Side } from '../../engine/core';
import { Face } from '../../components/game/Face';
import type { Reaction } from './ladder/reactions';
import { isRung } from './match';
import type { Table } from './useTable';

interface Props {
  readonly table: Table;
  readonly side: Side;
  readonly reaction?: Reaction;
  readonly onChoose?: () => void;
  /** Goes beside the name. */
  readonly children?: ComponentChildren;
}

/** One player beside their row. An animal has its face, which leads to the others, and its line. */
export function Seat({ table, side, reaction, onChoose, children }: Props): JSX.Element {
  const t = useWords();
  const { opponent } = table.match;
  const { name } = table.players[side];
  return (
    <div class={side === table.side ? 'seat to-move' : 'seat'}>
      {reaction && isRung(opponent) && (
        <button type="button" class="rival" aria-haspopup="dialog" title={t.play.changeOpponent()} onClick={onChoose}>
          <Face rung={opponent} mood={reaction.mood} />
          <span class="visually-hidden">
            {name} {t.rungs[opponent]()}
          </span>
        </button>
      )}
      <bdi aria-hidden={reaction !== undefined}>{name === t.play.computer() ? t.play[opponent]() : name}</bdi>
      {children}
      {reaction?.line && (
        <q key={reaction.line} class="bubble">
          {reaction.line}
        </q>
      )}
    </div>
  );
}
