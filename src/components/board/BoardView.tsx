import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { CELLS, facing, formatPosition, isPitOf, isStore, labelOf, ownerOf, pitOf } from '../../engine/core';
import type { Cell, Pit, Position, Side } from '../../engine/core';
import type { Words } from '../../i18n';
import { tellBoard, tellMarks } from '../../narration/board';
import type { Players } from '../../narration/players';
import type { Hand, Marks } from '../../tutor';
import { classes } from '../ui/classes';
import { useWords } from '../ui/useWords';
import { Hollow, cellAt } from './Hollow';
import type { Figure } from './Hollow';
import { Lane, ringsOf } from './Lane';
import type { Pointing } from './Pointer';
import { followArrowKey } from './arrowKeys';
import { Upright } from './upright';
import { useFlight } from './useFlight';
import './board.css';
import './marks.css';
import './upright.css';

/** One picture of the board. */
export interface Scene {
  readonly position: Position;
  readonly marks?: Marks;
  readonly hand?: Hand;
  /** Stones that a store has just won. */
  readonly gain?: { readonly cell: Cell; readonly count: number };
  /** The hollows that some words point at. */
  readonly lit?: readonly Cell[];
  /** Says what the marks mean, in place of their own label. */
  readonly tag?: string;
  /** No move can be made, though the position still names a side. */
  readonly isOver?: boolean;
}

export interface BoardViewProps {
  readonly scene: Scene;
  /** The true position, when the scene is still catching up with it. */
  readonly position?: Position;
  readonly players: Players;
  readonly bottom?: Side;
  /** What a screen reader calls a board that is not Kalah's. */
  readonly name?: string;
  /** Without this the board is a picture. */
  readonly onTap?: (cell: Cell) => void;
  /** A finger or a key has gone down, and may become a tap. */
  readonly onPress?: () => void;
  readonly onKey?: (event: KeyboardEvent) => void;
  /** What the Tab key stops on: one side's pits, or every hollow. The arrow keys reach them all. */
  readonly tabStops?: Side | 'all';
  /** The side whose pits with stones are waiting for a tap. */
  readonly playable?: Side;
  /** Where the rules forbid some of those, the ones that are left. */
  readonly legalPits?: readonly Pit[];
  /** The question is which store is whose, so neither a label nor a tint may say. */
  readonly hidesOwners?: boolean;
  /** It names no pits, and tags only what is news. */
  readonly isInGame?: boolean;
  /** There is room to say whose each store is in words. */
  readonly isRoomy?: boolean;
  readonly figureOf?: (cell: Cell) => Figure | undefined;
  readonly pointer?: Exclude<Pointing, 'choices'>;
  /** How long a stone is in the air, in milliseconds. */
  readonly flightTime?: number;
}

function meaningOf(ring: Cell, { target, watch = [] }: Marks): 'lastStone' | 'look' | 'start' {
  if (ring === target) return 'lastStone';
  return watch.length > 0 ? 'look' : 'start';
}

/** What the rings mean, or else how the game stands. A reader who has a side is told of the turn elsewhere. */
function tagFor(t: Words, { position: { turn }, isOver, marks = {} }: Scene, players: Players): string {
  const [ring] = ringsOf(marks);
  const { label, count = 0 } = marks;
  if (label === 'extraTurn' && count > 1) return t.marks.chain({ count });
  if (ring !== undefined) return t.marks[label ?? meaningOf(ring, marks)]({ count });
  if (turn === 'end' || isOver) return t.board.gameOver();
  const hasReader = players.a.isReader || players.b.isReader;
  return hasReader || marks.route?.length ? '' : t.board.moves({ side: turn.toUpperCase() });
}

function wayOf(turn: Position['turn'], bottom: Side): 'forth' | 'back' | undefined {
  if (turn === 'end') return undefined;
  return turn === bottom ? 'forth' : 'back';
}

const lookOf = ({ hidesOwners, isInGame, scene }: BoardViewProps, isUpright: boolean): string =>
  classes({
    board: true,
    [isUpright ? 'upright' : 'lying']: true,
    unowned: hidesOwners,
    'in-game': isInGame,
    threatened: scene.marks?.label === 'atRisk',
  });

/** The one drawing of a board, for the build, the browser and paper. */
export function BoardView(props: BoardViewProps): JSX.Element {
  const t = useWords();
  const { scene, position = scene.position, players, bottom = 'a', onTap, tabStops = bottom, playable } = props;
  const { marks = {}, hand, gain } = scene;
  const { board, turn } = scene.position;
  const { flightTime = 240, isInGame, name = t.board.label() } = props;
  const isUpright = useContext(Upright);
  const wood = useFlight(board, hand, flightTime);
  const tag = scene.tag ?? tagFor(t, scene, players);
  const rings = ringsOf(marks);
  const told = tellBoard(t, board, players, name);
  const way = wayOf(turn, bottom);
  const seatOf = (cell: Cell): number => (bottom === 'a' ? cell : (cell + 7) % CELLS.length);

  const tap = (click: MouseEvent): void => {
    const cell = cellAt(click);
    if (cell !== undefined) onTap?.(cell);
  };

  const labelFor = (cell: Cell): string => {
    const side = ownerOf(cell);
    if (!isStore(cell)) return labelOf(cell);
    if (props.hidesOwners) return '?';
    if (props.isRoomy) return players[side].store;
    if (!players.a.isReader && !players.b.isReader) return side.toUpperCase();
    // An upright board has no width for a word.
    if (isUpright) return '';
    return players[side].isReader ? t.board.you() : t.board.opposite();
  };

  const nameOf = (cell: Cell): string => {
    const [owner, count] = [players[ownerOf(cell)], board[cell]];
    if (isStore(cell)) return t.board.store({ store: owner.store, count });
    const pit = t.board.pit({ label: labelOf(cell), owner: owner.pit, count });
    // Facing matters only in Kalah.
    return props.name ? pit : `${pit}, ${t.board.faces({ pit: labelOf(facing(cell)) })}`;
  };
  const maySow = (cell: Cell): boolean => props.legalPits?.includes(pitOf(cell)) ?? board[cell] > 0;

  return (
    <div class={lookOf(props, isUpright)} data-position={formatPosition(position)}>
      <div
        ref={wood}
        class="wood"
        role={onTap ? 'group' : 'img'}
        aria-label={onTap ? name : `${told} ${tellMarks(t, marks, rings, tag, players)}`.trim()}
        data-told={onTap && told}
        onClick={onTap && tap}
        onPointerDown={props.onPress}
        onKeyDownCapture={props.onPress}
        onKeyDown={(event) => {
          followArrowKey(event);
          props.onKey?.(event);
        }}
      >
        {CELLS.map((seat) => {
          const cell = seatOf(seat);
          return (
            <Hollow
              cell={cell}
              count={board[cell]}
              seat={seat}
              label={labelFor(cell)}
              figure={props.figureOf?.(cell)}
              name={nameOf(cell)}
              marks={marks}
              ringLabel={rings.includes(cell) ? tag : undefined}
              pitShape={isUpright ? 'longPit' : 'pit'}
              isLit={scene.lit?.includes(cell)}
              {...{ isUpright, flightTime }}
              gain={gain?.cell === cell ? gain.count : undefined}
              isTabStop={tabStops === 'all' || isPitOf(tabStops, cell)}
              isPlayable={playable !== undefined && isPitOf(playable, cell) && maySow(cell)}
              isButton={onTap !== undefined}
            />
          );
        })}
        <Lane
          {...{ marks, seatOf, hand, isUpright, way }}
          pointer={props.pointer}
          tag={isInGame && !marks.label ? undefined : tag}
        />
      </div>
    </div>
  );
}
