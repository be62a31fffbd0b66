import { applyEvent, rowOf, storeOf } from '../../engine/core';
import type { Move, MoveEvent } from '../../engine/core';
import { marksOf } from '../../tutor';
import type { Scene } from './BoardView';

/** The scene just after one event. The first frame, before anything has happened, has no event. */
export interface Frame extends Scene {
  readonly event?: MoveEvent;
}

function frameAfter(frame: Frame, event: MoveEvent, move: Move): Frame {
  const { marks, hand } = frame;
  const next = { event, position: applyEvent(frame.position, event) };
  const count = hand?.count ?? 0;
  switch (event.kind) {
    case 'lift':
    case 'relay':
      return { ...next, marks: { from: event.cell }, hand: { cell: event.cell, count: event.count } };
    case 'skip':
      return { ...next, marks: { ...marks, watch: [event.cell], label: 'skip' }, hand: { cell: event.cell, count } };
    case 'drop': {
      const dropped = { from: marks?.from, route: [...(marks?.route ?? []), event.cell] };
      if (count > 1) return { ...next, marks: dropped, hand: { cell: event.cell, count: count - 1 } };
      const isRelayed = move.events[move.events.indexOf(event) + 1].kind === 'relay';
      return { ...next, marks: isRelayed ? { ...dropped, target: event.cell } : marksOf(move) };
    }
    case 'capture':
      return { ...next, marks: marksOf(move), gain: { cell: storeOf(event.to), count: event.count } };
    case 'sweep':
      return {
        ...next,
        marks: { watch: rowOf(event.row), label: 'sweep', count: event.count },
        gain: { cell: storeOf(event.to), count: event.count },
      };
    default:
      return frame;
  }
}

/** A frame for each stone and each special step. A move's last frame also shows whose turn it has become. */
export function framesOf(moves: readonly Move[]): Frame[] {
  return moves.flatMap((move, index) => {
    const frames: Frame[] = [{ position: move.before }];
    for (const event of move.events.slice(0, -1)) frames.push(frameAfter(frames[frames.length - 1], event, move));
    frames[frames.length - 1] = { ...frames[frames.length - 1], position: move.position };
    return index === 0 ? frames : frames.slice(1);
  });
}
