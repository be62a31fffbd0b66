// The package's `last-stone/solver`. Each call is checked here, once, and never inside the search.
import { game, position, rules } from '../arguments';
import { checked, fields, listOf, numberThat, ofType, oneOf, optional, refuse, whole } from '../checks';
import type { Check } from '../checks';
import * as core from './core';
import type { Sizes, Solver } from './core';

export * from './core';

const amount = optional(numberThat('a number from 0 up', (value) => value >= 0));
const seed = numberThat('a finite number', Number.isFinite);
const question = { position, rules, budget: optional(fields({ nodes: amount, turns: amount }, true)) };

const withChecks = (solver: Solver): Solver => ({
  solve: checked(solver.solve, question),
  valueMoves: checked(solver.valueMoves, question),
});

export const { solve, valueMoves } = withChecks(core);

export const bestTurn = checked(core.bestTurn, question);

export const createSolver = checked((sizes: Sizes): Solver => withChecks(core.createSolver(sizes)), {
  sizes: fields({ tableBits: whole(0, 28), endgameStones: whole(0, 24) }),
});

export const chooseAction = checked(core.chooseAction, {
  game,
  opponent: oneOf([1, 2, 3, ...core.LADDER]),
  options: fields({ seed, nodes: amount }, true),
});

export const wholeTurns = checked(core.wholeTurns, { position, rules });

const items: Check = (value, name) => {
  listOf()(value, name);
  if ((value as unknown[]).length === 0) refuse(true, name, 'a list of 1 or more', value);
};

export const pick = checked(core.pick, { items, random: ofType('function') });

export const seededRandom: typeof core.seededRandom = (...seeds) => {
  listOf(seed)(seeds, 'seeds');
  return core.seededRandom(...seeds);
};
