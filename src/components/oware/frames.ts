import { applyEvent } from '../../engine/oware/move';
import type { OwareMove } from '../../engine/oware/move';
import { oware } from '../../state/game/oware';
import { owareMarks } from '../../tutor/oware';
import { framesFor } from '../board/frames';
import type { Frame } from '../board/frames';
import type { Drawing } from '../game/useGameView';

export const owareFrames = (move?: OwareMove): Frame[] => (move ? framesFor(move, applyEvent, owareMarks(move)) : []);

export const OWARE: Drawing<OwareMove> = {
  variant: oware,
  framesOf: (moves) => moves.flatMap((move, at) => owareFrames(move).slice(at === 0 ? 0 : 1)),
};
