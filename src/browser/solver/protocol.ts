import type { Action, Game, Position, Rules } from '../../engine/core';
import type { BestTurn, MoveValue, Rung } from '../../engine/solver/core';

/** What each kind of question carries, and what it is answered with. */
interface Exchanges {
  solve: { question: { position: Position; rules: Rules }; answer: MoveValue };
  valueMoves: { question: { position: Position; rules: Rules }; answer: MoveValue[] };
  bestTurn: { question: { position: Position; rules: Rules }; answer: BestTurn };
  chooseAction: { question: { game: Game; level: Rung; seed: number }; answer: Action };
}

export type Kind = keyof Exchanges;

/** `nodes` defaults to about a second of search, and the worker never allows more than four times that. */
export type Question<Asked extends Kind = Kind> = {
  [Each in Kind]: Readonly<{ kind: Each; nodes?: number } & Exchanges[Each]['question']>;
}[Asked];

export type Finding<Asked extends Kind = Kind> = Exchanges[Asked]['answer'];
