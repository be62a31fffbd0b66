// A process that values every move of each position that it is sent. It needs 4 GB of memory.
import { presets } from '../../src/engine/core';
import type { Position } from '../../src/engine/core';
import { createSolver } from '../../src/engine/solver/core';

const { valueMoves } = createSolver({ tableBits: 27, endgameStones: 25 });

process.on('message', (position: Position) => process.send?.(valueMoves(position, presets.standard)));
