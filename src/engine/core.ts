// What the site uses. `index.ts` is the same for the package, with each call checked.
export * from './board';
export { finish } from './ending';
export type { Ending } from './ending';
export * from './events';
export * from './game';
export * from './move';
export * from './notation/format';
export * from './notation/link';
export * from './notation/moves';
export * from './notation/position';
export * from './notation/query';
export * from './notation/rules';
export { limits } from './notation/text';
export type { NotationError, Parsed } from './notation/text';
export {
  formatPosition,
  isOver,
  leaderOf,
  legalPits,
  marginOf,
  mirror,
  settledFor,
  startingPosition,
} from './position';
export type { Position } from './position';
export * from './rules';
