import type { Pit, Position } from '../../engine/core';
import { applyEvent, legalPits, play } from '../../engine/oware/move';
import type { OwareMove } from '../../engine/oware/move';
import type { Marks } from '../../tutor';
import { framesFor } from '../board/frames';
import type { Frame } from '../board/frames';

export function owareMarks({ events, summary: { from, last, chain, captured } }: OwareMove): Marks {
  const marks = { from, target: last, route: events.flatMap((event) => (event.kind === 'drop' ? event.cell : [])) };
  return captured > 0 ? { ...marks, watch: chain.slice(1), label: 'capture', count: captured } : marks;
}

export const owareFrames = (move?: OwareMove): Frame[] => (move ? framesFor(move, applyEvent, owareMarks(move)) : []);

export const sowOware = (position: Position, pit: Pit): Frame[] =>
  owareFrames(legalPits(position).includes(pit) ? play(position, pit) : undefined);
