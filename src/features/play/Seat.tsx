import type { JSX } from 'preact';
import { useWords } from '../../components/ui/useWords';
import { storeOf } from '../../engine/core';
import type { Side } from '../../engine/core';
import { Face } from './ladder/Face';
import { isRung } from './match';
import type { Table } from './useTable';

interface Props {
  readonly table: Table;
  readonly side: Side;
  readonly onChoose?: () => void;
}

/** One player's line beside their row. An animal's leads to the others. */
export function Seat({ table, side, onChoose }: Props): JSX.Element {
  const t = useWords();
  const { match, playback, players, bottom } = table;
  const { opponent } = match;
  const { board, turn } = playback.isAtEnd ? table.position : playback.frames[playback.index].position;
  const name = players[side].name === t.play.computer() ? t.play[opponent]() : players[side].name;
  return (
    <p class={side === bottom ? 'seat near' : 'seat'}>
      {side !== bottom && isRung(opponent) ? (
        <button
          type="button"
          class={turn === side ? 'rival to-move' : 'rival'}
          aria-haspopup="dialog"
          title={t.play.changeOpponent()}
          onClick={onChoose}
        >
          <Face rung={opponent} />
          <span>
            {name} <small>{t.rungs[opponent]()}</small>
          </span>
        </button>
      ) : (
        <>
          <bdi>{name}</bdi>{' '}
          {turn === side && <span class="turn">{players[side].isReader ? t.play.yourTurn() : t.play.theirTurn()}</span>}
        </>
      )}{' '}
      <strong>{board[storeOf(side)]}</strong>
    </p>
  );
}
