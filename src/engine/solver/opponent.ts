import { pitOf } from '../board';
import type { Pit } from '../board';
import { isStartingBoard, replay } from '../game';
import type { Action, Game, Step } from '../game';
import { legalMoves } from '../move';
import type { Move } from '../move';
import { isOver } from '../position';
import type { Position } from '../position';
import type { Rules } from '../rules';
import { fairestOpenings, shouldSwap } from './pie';
import { pick, seededRandom } from '../random';
import type { Budget } from './root';
import { solve, valueMoves } from './solver';

/** 1 is gentle, 2 looks a few turns ahead, and 3 searches as far as its nodes allow. */
export type Level = 1 | 2 | 3;

export interface ChoiceOptions {
  /** One seed serves a whole game. The same game, level and options always give the same action. */
  readonly seed: number;
  readonly nodes?: number;
}

/** About a second of search. */
export const THINKING_NODES = 2_000_000;

/** How far level 2 looks. */
const GLANCE: Budget = { nodes: 5000, turns: 3 };
/** A glance misjudges first turns, so every level weighs the pie rule with at least this share of the nodes. */
const PIE_SHARE = 0.4;
/** Under relay sowing, a level tries to end its turn once it has earned this many extra turns. */
const LONGEST_CHAIN = { 1: 1, 2: 2, 3: Infinity } as const;
/** How often level 1 looks for an extra turn. */
const ALERTNESS = 0.3;
/** Level 2 misjudges each move by up to this many stones, so that its games differ. */
const BLUR = 2;

/** The extra turns that the mover has earned in a row. */
function chainLength(steps: readonly Step[]): number {
  let length = 0;
  while (steps.at(-1 - length)?.move?.summary.extraTurn) length++;
  return length;
}

function movesToConsider(position: Position, rules: Rules, level: Level, chain: number): Move[] {
  const moves = legalMoves(position, rules);
  const closing = moves.filter(({ summary }) => !summary.extraTurn);
  return rules.sowing === 'relay' && chain >= LONGEST_CHAIN[level] && closing.length > 0 ? closing : moves;
}

const pitSown = ({ summary }: Move): Pit => pitOf(summary.from);

function gentlePit(moves: readonly Move[], random: () => number): Pit {
  const obvious = moves.filter(({ summary }) => summary.extraTurn && summary.relays === 0 && summary.sown <= 6);
  return pitSown(pick(obvious.length > 0 && random() < ALERTNESS ? obvious : moves, random));
}

function thoughtfulPit(moves: readonly Move[], rules: Rules, random: () => number): Pit {
  const allowed = moves.map(pitSown);
  return valueMoves(moves[0].before, rules, GLANCE)
    .filter(({ pit }) => allowed.includes(pit))
    .map(({ pit, margin }) => ({ pit, worth: margin + BLUR * random() }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).pit;
}

/** What the computer does next, as whoever is due to move. Throws if the game is over or has an illegal action. */
export function chooseAction(game: Game, level: Level, { seed, nodes = THINKING_NODES }: ChoiceOptions): Action {
  const { rules } = game;
  const { position, steps, canSwap, illegal } = replay(game);
  if (illegal) throw new Error(`Action ${illegal.index + 1} is illegal`);
  const side = position.turn;
  if (side === 'end' || isOver(position, rules)) throw new Error('The game is over');

  const random = seededRandom(seed, steps.length);
  const pieBudget = { nodes: level === 3 && !canSwap ? nodes : nodes * PIE_SHARE };
  if (canSwap && shouldSwap(position, rules, pieBudget)) return { kind: 'swap' };

  const chain = chainLength(steps);
  const moves = movesToConsider(position, rules, level, chain);
  const sow = (pit: Pit): Action => ({ kind: 'sow', side, pit });
  if (moves.length === 1) return sow(pitSown(moves[0]));

  const opensPie = rules.pie && isStartingBoard(game.start) && chain === steps.length;
  if (opensPie) {
    const firstPits = moves.map(pitSown);
    return sow(pick(fairestOpenings(position, firstPits, rules, pieBudget), random).pits[0]);
  }
  switch (level) {
    case 1:
      return sow(gentlePit(moves, random));
    case 2:
      return sow(thoughtfulPit(moves, rules, random));
    case 3:
      return sow(solve(position, rules, { nodes: canSwap ? nodes - pieBudget.nodes : nodes }).pit);
  }
}
