export type { Catalog, Puzzle, ThemePuzzle } from './puzzle';
export * from './themes';
