import { applyEvent, rowOf, storeOf } from '../../engine';
import type { Move, MoveEvent } from '../../engine';
import { marksOf } from '../../tutor';
import type { Scene } from './BoardView';

/** The scene just after one event. The first frame, before anything has happened, has no event. */
export interface Frame extends Scene {
  readonly move: Move;
  readonly event?: MoveEvent;
}

function frameAfter(frame: Frame, event: MoveEvent): Frame {
  const { move, marks, hand } = frame;
  const next = { move, event, position: applyEvent(frame.position, event) };
  const count = hand?.count ?? 0;
  switch (event.kind) {
    case 'lift':
    case 'relay':
      return { ...next, marks: { from: event.cell }, hand: { cell: event.cell, count: event.count } };
    case 'skip':
      return { ...next, marks: { ...marks, watch: [event.cell] }, hand: { cell: event.cell, count } };
    case 'drop': {
      const dropped = { from: marks?.from, route: [...(marks?.route ?? []), event.cell] };
      if (count > 1) return { ...next, marks: dropped, hand: { cell: event.cell, count: count - 1 } };
      return { ...next, marks: { ...dropped, target: event.cell } };
    }
    case 'capture':
      return { ...next, marks: marksOf(move), gain: { cell: storeOf(event.to), count: event.count } };
    case 'sweep':
      return { ...next, marks: { watch: rowOf(event.row) }, gain: { cell: storeOf(event.to), count: event.count } };
    default:
      return frame;
  }
}

/** A frame for each stone and each special step. A move's last frame also shows whose turn it has become. */
export function framesOf(moves: readonly Move[]): Frame[] {
  return moves.flatMap((move, index) => {
    const frames: Frame[] = [{ move, position: move.before }];
    for (const event of move.events.slice(0, -1)) frames.push(frameAfter(frames[frames.length - 1], event));
    const last = frames[frames.length - 1];
    const marks = last.event?.kind === 'sweep' ? last.marks : marksOf(move);
    frames[frames.length - 1] = { ...last, position: move.position, marks, isExtraTurn: move.summary.extraTurn };
    return index === 0 ? frames : frames.slice(1);
  });
}
