export type Side = 'a' | 'b';

/** A pit's number grows toward its owner's store. */
export type Pit = 1 | 2 | 3 | 4 | 5 | 6;

/** A hollow's place in sowing order: A1 to A6 are 0 to 5, A's store is 6, and B's follow as 7 to 13. */
export type Cell = number;

/** The stones in each cell. */
export type Board = readonly number[];

export const SIDES: readonly Side[] = ['a', 'b'];
export const PITS: readonly Pit[] = [1, 2, 3, 4, 5, 6];
export const CELLS: readonly Cell[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

export const otherSide = (side: Side): Side => (side === 'a' ? 'b' : 'a');
export const cellOf = (side: Side, pit: Pit): Cell => (side === 'a' ? pit - 1 : pit + 6);
export const storeOf = (side: Side): Cell => (side === 'a' ? 6 : 13);
export const rowOf = (side: Side): Cell[] => PITS.map((pit) => cellOf(side, pit));
export const ownerOf = (cell: Cell): Side => (cell < 7 ? 'a' : 'b');
export const isStore = (cell: Cell): boolean => cell % 7 === 6;
export const isPitOf = (side: Side, cell: Cell): boolean => ownerOf(cell) === side && !isStore(cell);
export const nextCell = (cell: Cell): Cell => (cell + 1) % CELLS.length;

/** The next three take a pit's cell, never a store's. */
export const pitOf = (cell: Cell): Pit => ((cell % 7) + 1) as Pit;
export const facing = (cell: Cell): Cell => 12 - cell;
export const labelOf = (cell: Cell): string => `${ownerOf(cell).toUpperCase()}${pitOf(cell)}`;

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

export const stonesInRow = (board: Board, side: Side): number => sum(rowOf(side).map((cell) => board[cell]));
export const stonesInPits = (board: Board): number => stonesInRow(board, 'a') + stonesInRow(board, 'b');
export const totalStones = (board: Board): number => sum(board);
