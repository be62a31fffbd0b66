export type { Sizes } from './memory';
export * from './opponent';
export * from './random';
export type { Budget, MoveValue } from './root';
export * from './solver';
export * from './turns';
