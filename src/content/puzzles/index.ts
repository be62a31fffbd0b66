export type { Puzzle, ThemePuzzle } from './puzzle';
export * from './themes';
