import { applyEvent, rowOf, storeOf } from '../../engine/core';
import type { Move, Position } from '../../engine/core';
import type { Step } from '../../narration/board';
import { marksOf } from '../../tutor/marks';
import type { Marks } from '../../tutor';
import { chainIn } from '../../tutor/marks';
import type { Scene } from './BoardView';

/** The scene just after one event. The first frame, before anything has happened, has no event. */
export interface Frame extends Scene {
  readonly event?: Step;
}

/** A move of any game that sows. */
export interface Sowing<Event extends Step> {
  readonly before: Position;
  readonly position: Position;
  readonly events: readonly Event[];
}

function frameAfter(frame: Frame, next: Frame & { event: Step }, isRelayed: boolean, landed: Marks): Frame {
  const { event } = next;
  const { marks, hand } = frame;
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

/** A frame for each stone and each special step. The last also shows whose turn it has become. */
export function framesFor<Event extends Step>(
  { before, position, events }: Sowing<Event>,
  apply: (position: Position, event: Event) => Position,
  landed: Marks,
): Frame[] {
  const frames: Frame[] = [{ position: before }];
  events.slice(0, -1).forEach((event, index) => {
    const frame = frames[index];
    frames.push(
      frameAfter(frame, { event, position: apply(frame.position, event) }, events[index + 1].kind === 'relay', landed),
    );
  });
  return [...frames.slice(0, -1), { ...frames[frames.length - 1], position }];
}

/**
 * The frames of some moves of Kalah.
 * A chain of extra turns may have begun in the `earlier` moves.
 */
export function framesOf(moves: readonly Move[], earlier: readonly Move[] = []): Frame[] {
  return moves.flatMap((move, index) => {
    const chain = chainIn([...earlier, ...moves.slice(0, index + 1)]);
    const landed = chain > 1 ? { ...marksOf(move), count: chain } : marksOf(move);
    const frames = framesFor(move, applyEvent, landed);
    return index === 0 ? frames : frames.slice(1);
  });
}
