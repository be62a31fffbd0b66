import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import {
  CELLS,
  SIDES,
  formatPosition,
  isPitOf,
  isStore,
  labelOf,
  otherSide,
  ownerOf,
  rowOf,
  storeOf,
} from '../../engine';
import type { Board, Cell, Position, Side } from '../../engine';
import type { Words } from '../../i18n';
import type { Hand, Marks } from '../../tutor';
import { Icon } from '../Icon';
import { rowLabels } from '../telling/narrate';
import type { Players } from '../telling/players';
import { Hollow, cellAt } from './Hollow';
import { followArrowKey } from './arrowKeys';
import { useFlight } from './useFlight';

/** One picture of the board. */
export interface Scene {
  readonly position: Position;
  readonly marks?: Marks;
  readonly hand?: Hand;
  /** Stones that a store has just won. */
  readonly gain?: { readonly cell: Cell; readonly count: number };
  readonly isExtraTurn?: boolean;
}

export interface BoardViewProps {
  readonly t: Words;
  readonly scene: Scene;
  /** The true position, when the scene is still catching up with it. */
  readonly position?: Position;
  readonly players: Players;
  readonly bottom?: Side;
  /** Without this the board is a picture. */
  readonly onTap?: (cell: Cell) => void;
  /** What the Tab key stops on: one side's pits, or every hollow. The arrow keys reach them all. */
  readonly tabStops?: Side | 'all';
  /** How long a stone is in the air, in milliseconds. */
  readonly flightTime?: number;
}

function describe(t: Words, board: Board, players: Players): string {
  const rows = SIDES.map((side) => {
    const counts = rowOf(side).map((cell) => board[cell]);
    return t.board.row({
      ...rowLabels(side),
      counts: counts.join(', '),
      store: players[side].store,
      count: board[storeOf(side)],
    });
  });
  return t.board.picture({ rows: rows.join(' ') });
}

/** The one drawing of a board, for the build, the browser and paper. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const {
    t,
    scene,
    position = scene.position,
    players,
    bottom = 'a',
    onTap,
    tabStops = bottom,
    flightTime = 240,
  } = props;
  const { marks = {}, hand, gain } = scene;
  const { board, turn } = scene.position;
  const wood = useFlight(board, hand, flightTime);

  // The second half of a double tap would only talk over what the first one did.
  const lastTapped = useRef<Cell>();
  const tap = (click: MouseEvent): void => {
    const cell = cellAt(click);
    if (cell === undefined) return;
    if (click.detail < 2 || cell !== lastTapped.current) onTap?.(cell);
    lastTapped.current = cell;
  };

  const nameOf = (cell: Cell): string => {
    const [owner, count] = [players[ownerOf(cell)], board[cell]];
    return isStore(cell)
      ? t.board.store({ store: owner.store, count })
      : t.board.pit({ label: labelOf(cell), owner: owner.pit, count });
  };

  const edge = (side: Side): JSX.Element => (
    <div class={side === bottom ? 'edge near' : 'edge far'}>
      <bdi class="owner">{players[side].store}</bdi>
      {turn === side && <span class="turn">{scene.isExtraTurn ? t.board.extraTurn() : players[side].turn}</span>}
      {turn === 'end' && side === bottom && <span class="turn over">{t.board.gameOver()}</span>}
      <span class="direction" aria-hidden="true">
        <span>{t.board.sowing()}</span>
        <Icon name={side === bottom ? 'right' : 'left'} />
      </span>
    </div>
  );

  return (
    <div class="board" data-position={formatPosition(position)}>
      {edge(otherSide(bottom))}
      <div
        ref={wood}
        class="wood"
        role={onTap ? 'group' : 'img'}
        aria-label={onTap ? t.board.label() : describe(t, board, players)}
        onClick={onTap && tap}
        onKeyDown={followArrowKey}
      >
        {CELLS.map((seat) => {
          const cell = bottom === 'a' ? seat : (seat + 7) % CELLS.length;
          return (
            <Hollow
              t={t}
              cell={cell}
              count={board[cell]}
              seat={seat}
              name={nameOf(cell)}
              marks={marks}
              inHand={hand?.cell === cell ? hand.count : undefined}
              gain={gain?.cell === cell ? gain.count : undefined}
              isTabStop={tabStops === 'all' || isPitOf(tabStops, cell)}
              isButton={onTap !== undefined}
            />
          );
        })}
      </div>
      {edge(bottom)}
    </div>
  );
}
