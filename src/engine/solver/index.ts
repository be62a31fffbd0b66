export type { Sizes } from './memory';
export * from './opponent';
export { pick, seededRandom } from '../random';
export type { Budget, MoveValue } from './root';
export * from './solver';
export { wholeTurns } from '../turns';
export type { Turn } from '../turns';
