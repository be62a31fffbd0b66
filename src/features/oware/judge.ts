// Judges a tap in the Oware lesson, and knows the two mistakes of a Kalah player.
import type { OwareStepSource } from '../../content/oware';
import { facing, isPitOf, isStore, leaderOf, pitOf, play as playKalah, presets } from '../../engine/core';
import type { Cell, Pit, Position } from '../../engine/core';
import { legalPits, play } from '../../engine/oware/move';
import type { OwareMove } from '../../engine/oware/move';
import { owareRefusal } from '../../narration/oware';

export interface Task extends Omit<OwareStepSource, 'position'> {
  readonly position: Position;
}

export interface Verdict {
  readonly result: 'open' | 'missed' | 'solved';
  readonly move?: OwareMove;
  /** Why it was missed. */
  readonly miss?:
    'kalahSowing' | 'kalahLap' | 'kalahCapture' | 'countAgain' | 'noCapture' | 'takesMore' | 'noWin' | 'mustFeed';
  /** Why it was no answer. */
  readonly refusal?: ReturnType<typeof owareRefusal> | 'ringed';
}

/** The move that the step is about. */
export function answerTo({ position, pit }: Task): OwareMove {
  const moves = (pit ? [pit] : legalPits(position)).map((each) => play(position, each));
  return moves.reduce((best, move) => (move.summary.captured > best.summary.captured ? move : best));
}

function judgeLanding(task: Task, pit: Pit, cell: Cell): Verdict {
  const move = answerTo(task);
  const { from, last } = move.summary;
  if (cell === last) return { result: 'solved', move };
  if (cell === from && move.summary.sown < 12) return { result: 'open', refusal: 'ringed' };
  const isLap = move.events.some(({ kind }) => kind === 'skip');
  const isKalah = isStore(cell) || cell === playKalah(task.position, pit, presets.standard).summary.last;
  if (isKalah) return { result: 'missed', miss: isLap ? 'kalahLap' : 'kalahSowing' };
  return { result: 'missed', miss: 'countAgain' };
}

function missIn(move: OwareMove, task: Task): Verdict['miss'] {
  const { last, captured } = move.summary;
  const { board, turn } = move.position;
  if (task.goal === 'feed') return undefined;
  if (captured === 0 && isPitOf('a', last) && board[last] === 1 && board[facing(last)] > 0) return 'kalahCapture';
  if (task.goal === 'win') return turn === 'end' && leaderOf(board) === 'a' ? undefined : 'noWin';
  if (captured === 0) return 'noCapture';
  return task.goal === 'biggest' && captured < answerTo(task).summary.captured ? 'takesMore' : undefined;
}

export function judge(task: Task, cell: Cell): Verdict {
  if (task.pit) return judgeLanding(task, task.pit, cell);
  const refusal = owareRefusal(task.position, cell);
  if (refusal) return refusal === 'mustFeed' ? { result: 'missed', miss: refusal } : { result: 'open', refusal };
  const move = play(task.position, pitOf(cell));
  const miss = missIn(move, task);
  return { result: miss ? 'missed' : 'solved', move, miss };
}
