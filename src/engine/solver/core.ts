// What the site uses. `index.ts` is the same for the package, with each call checked.
export { LADDER } from '../ladder';
export type { Rung } from '../ladder';
export type { Sizes } from './memory';
export * from './opponent';
export { pick, seededRandom } from '../random';
export type { Budget, MoveValue } from './root';
export { TURN_NODES } from './wholeTurn';
export type { BestTurn } from './wholeTurn';
export { bestTurn, createSolver, solve, valueMoves } from './solver';
export type { Solver } from './solver';
export { wholeTurns } from '../turns';
export type { Turn } from '../turns';
