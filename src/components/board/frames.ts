import { applyEvent, rowOf, storeOf } from '../../engine/core';
import type { Move, MoveEvent } from '../../engine/core';
import { marksOf } from '../../tutor';
import type { Marks } from '../../tutor';
import { chainIn } from '../../tutor/marks';
import type { Scene } from './BoardView';

/** The scene just after one event. The first frame, before anything has happened, has no event. */
export interface Frame extends Scene {
  readonly event?: MoveEvent;
}

function frameAfter(frame: Frame, event: MoveEvent, move: Move, landed: Marks): Frame {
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
      return { ...next, marks: isRelayed ? { ...dropped, target: event.cell } : landed };
    }
    case 'capture':
      return { ...next, marks: landed, gain: { cell: storeOf(event.to), count: event.count } };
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

/**
 * A frame for each stone and each special step. A move's last frame also shows whose turn it has become.
 * A chain of extra turns may have begun in the `earlier` moves.
 */
export function framesOf(moves: readonly Move[], earlier: readonly Move[] = []): Frame[] {
  return moves.flatMap((move, index) => {
    const chain = chainIn([...earlier, ...moves.slice(0, index + 1)]);
    const landed = chain > 1 ? { ...marksOf(move), count: chain } : marksOf(move);
    const frames: Frame[] = [{ position: move.before }];
    for (const event of move.events.slice(0, -1))
      frames.push(frameAfter(frames[frames.length - 1], event, move, landed));
    frames[frames.length - 1] = { ...frames[frames.length - 1], position: move.position };
    return index === 0 ? frames : frames.slice(1);
  });
}
