import { pitOf, play, presets, refusalAt, startingPosition } from '../../engine';
import type { Cell, Move, Position, Refusal } from '../../engine';

export interface SandboxState {
  readonly line: readonly Move[];
  /** The move to play back, if the last request made one. */
  readonly played: readonly Move[];
  readonly refused?: { readonly reason: Refusal; readonly cell: Cell };
}

const rules = presets.standard;
const start = startingPosition(rules.stones);

export const emptySandbox: SandboxState = { line: [], played: [] };

export const positionOf = ({ line }: SandboxState): Position => line.at(-1)?.position ?? start;

export function reduceSandbox(state: SandboxState, request: { cell: Cell } | 'undo' | 'restart'): SandboxState {
  if (request === 'restart') return emptySandbox;
  if (request === 'undo') return { line: state.line.slice(0, -1), played: [] };
  const { cell } = request;
  const reason = refusalAt(positionOf(state), cell, rules);
  if (reason) return { ...state, refused: { reason, cell } };
  const move = play(positionOf(state), pitOf(cell), rules);
  return { line: [...state.line, move], played: [move] };
}
