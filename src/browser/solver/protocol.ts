import type { Action, Game, Pit, Position, Rules } from '../../engine/core';
import type { MoveValue, Rung } from '../../engine/solver/core';
import type { Evaluation } from '../../engine/solver/evaluate';
import type { Slip } from '../../tutor/keepingTheWin';
import type { Proof } from '../../tutor/making';

/** What each kind of question carries, and what it is answered with. */
interface Exchanges {
  solve: { question: { position: Position; rules: Rules }; answer: MoveValue };
  valueMoves: { question: { position: Position; rules: Rules }; answer: MoveValue[] };
  hint: { question: { position: Position; rules: Rules }; answer: MoveValue[] };
  evaluate: { question: { position: Position; rules: Rules }; answer: Evaluation };
  proveWin: { question: { position: Position; rules: Rules }; answer: Proof };
  chooseAction: { question: { game: Game; level: Rung; seed: number }; answer: Action };
  defend: { question: { position: Position; rules: Rules; seed: number }; answer: Pit };
  slip: { question: { game: Game; from: number }; answer: Slip | undefined };
}

export type Kind = keyof Exchanges;

/** `nodes` defaults to about a second of search, and the worker never allows more than twenty times that. */
export type Question<Asked extends Kind = Kind> = {
  [Each in Kind]: Readonly<{ kind: Each; nodes?: number } & Exchanges[Each]['question']>;
}[Asked];

export type Finding<Asked extends Kind = Kind> = Exchanges[Asked]['answer'];
