export { writeBook } from './book';
export { readerOf } from './drill';
export type { Guess, Attempt, Choice, Drill, Hand } from './drill';
export { drillFor } from './drills';
export type { Exercise, Goal } from './exercise';
export * from './marks';
export type { Note, NoteCode, NoteFacts } from './notes';
export * from './tries';
export * from './turns';
