export type { Puzzle } from './puzzle';
export * from './themes';
