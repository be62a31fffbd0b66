// The drills of the Oware lesson. They know the two mistakes of a Kalah player.
import { cellOf, facing, isPitOf, isStore, leaderOf, pitOf, play as playKalah, presets } from '../engine/core';
import type { Cell, Pit, Position } from '../engine/core';
import { legalPits, owareRefusal, play } from '../engine/oware/move';
import type { OwareMove } from '../engine/oware/move';
import type { Attempt, Drill } from './drill';
import type { Marks } from './marks';
import type { Note, OwareGoal, OwareSaying } from './notes';

export interface OwareTask {
  readonly id: string;
  readonly position: Position;
  /** With no goal, `pit` is sown for the reader to watch. */
  readonly goal?: OwareGoal;
  readonly pit?: Pit;
}

export function owareMarks({ events, summary: { from, last, chain, captured } }: OwareMove): Marks {
  const marks = { from, target: last, route: events.flatMap((event) => (event.kind === 'drop' ? event.cell : [])) };
  return captured > 0 ? { ...marks, watch: chain.slice(1), label: 'capture', count: captured } : marks;
}

/** The move that the step is about. */
export function answerTo({ position, pit }: OwareTask): OwareMove {
  const moves = (pit ? [pit] : legalPits(position)).map((each) => play(position, each));
  return moves.reduce((best, move) => (move.summary.captured > best.summary.captured ? move : best));
}

function missInLanding(task: OwareTask, pit: Pit, cell: Cell): OwareSaying {
  const isLap = answerTo(task).events.some(({ kind }) => kind === 'skip');
  const isKalah = isStore(cell) || cell === playKalah(task.position, pit, presets.standard).summary.last;
  if (!isKalah) return 'countAgain';
  return isLap ? 'kalahLap' : 'kalahSowing';
}

function missIn(move: OwareMove, task: OwareTask): OwareSaying | undefined {
  const { last, captured } = move.summary;
  const { board, turn } = move.position;
  if (task.goal === 'feed') return undefined;
  if (captured === 0 && isPitOf('a', last) && board[last] === 1 && board[facing(last)] > 0) return 'kalahCapture';
  if (task.goal === 'win') return turn === 'end' && leaderOf(board) === 'a' ? undefined : 'noWin';
  if (captured === 0) return 'noCapture';
  return task.goal === 'biggest' && captured < answerTo(task).summary.captured ? 'takesMore' : undefined;
}

export function owareDrill(task: OwareTask): Drill<OwareMove> {
  const { position, goal, pit } = task;
  const from = pit && cellOf('a', pit);
  const start: Attempt<OwareMove> = {
    result: 'open',
    position,
    reader: 'a',
    line: [],
    played: [],
    notes: [],
    marks: { from },
  };

  function judged(saying?: OwareSaying, move?: OwareMove): Attempt<OwareMove> {
    const shown = move && { position: move.position, line: [move], played: [move], marks: undefined };
    return {
      ...start,
      ...shown,
      result: saying ? 'missed' : 'solved',
      notes: saying ? [{ code: 'oware', saying }] : [],
    };
  }

  function land(sown: Pit, cell: Cell): Attempt<OwareMove> | Note {
    const move = answerTo(task);
    if (cell === move.summary.last) return judged(undefined, move);
    return cell === from && move.summary.sown < 12
      ? { code: 'nowTheLanding' }
      : judged(missInLanding(task, sown, cell));
  }

  function sow(cell: Cell): Attempt<OwareMove> | Note {
    const reason = owareRefusal(position, cell);
    if (reason) return reason === 'mustFeed' ? judged(reason) : { code: 'refused', reason, cell };
    const move = play(position, pitOf(cell));
    return judged(missIn(move, task), move);
  }

  return {
    start,
    taps: (goal && (pit ? 'any' : 'row')) || 'none',
    choices: [],
    answer(attempt, guess) {
      if (!('cell' in guess)) return attempt;
      return pit ? land(pit, guess.cell) : sow(guess.cell);
    },
    solution: () => [{ cell: answerTo(task).summary[pit ? 'last' : 'from'] }],
    hints() {
      const { route = [], target } = owareMarks(answerTo(task));
      const marks: Marks = pit ? { from, route: route.slice(0, 2), isCounted: true } : { target, label: 'landHere' };
      return [{ note: { code: 'oware', saying: goal ?? 'landing' }, marks }];
    },
  };
}
