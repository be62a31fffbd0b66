import type { Pit, Position, Rules } from '../engine/core';

/** An exercise's id has its question's place here, so the list only grows at its end. */
export const QUESTIONS = [
  'landing',
  'outcome',
  'extraTurn',
  'capture',
  'biggest',
  'chain',
  'defend',
  'score',
  'win',
] as const;
export type Question = (typeof QUESTIONS)[number];

/** A question about a teacher's own board. */
export interface Posed {
  readonly position: Position;
  readonly rules: Rules;
  readonly question: Question;
  /** For a question about one pit. */
  readonly pit?: Pit;
}

export const isAboutAPit = (question: Question): question is 'landing' | 'outcome' | 'score' =>
  ['landing', 'outcome', 'score'].includes(question);
