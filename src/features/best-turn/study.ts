// A game that is played elsewhere, and followed here.
import { withCount } from '../../components/board-entry/counts';
import type { EntryRequest } from '../../components/board-entry/counts';
import { limits, newGame, replay, totalStones } from '../../engine/core';
import type { Action, Cell, Game, Position, Side } from '../../engine/core';
import { gameSoFar, inHand, reduceGame } from '../../state/game/hand';
import type { GameInHand } from '../../state/game/hand';

export interface Study extends GameInHand {
  /** Whose best turn is wanted. */
  readonly reader: Side;
  /** While the board is being copied: the hollows that have been entered. */
  readonly entered?: readonly Cell[];
  /** The last count would have passed the limit. */
  readonly isTooFull?: boolean;
  /** The moves that "I played it" has just added, which Undo takes back together. */
  readonly added?: number;
}

export type StudyRequest =
  | EntryRequest
  | { readonly kind: 'tap'; readonly cell: Cell }
  | { readonly kind: 'played'; readonly actions: readonly Action[] }
  | { readonly kind: 'undo' | 'copied' };

export const studyOf = (game: Game, reader: Side): Study => ({ ...inHand(game), reader });

function enter(study: Study, start: Position, entered = study.entered): Study {
  if (totalStones(start.board) > limits.stones) return { ...study, isTooFull: true };
  return { ...studyOf(newGame(study.game.rules, start), study.reader), entered };
}

export function reduceStudy(study: Study, request: StudyRequest): Study {
  const { game, reader } = study;
  switch (request.kind) {
    case 'count': {
      const entered = [...(study.entered ?? []), request.cell];
      return enter(study, withCount(replay(game).position, request.cell, request.count, entered), entered);
    }
    case 'turn':
      return enter(study, { ...replay(game).position, turn: request.side });
    case 'copied':
      return studyOf(game, reader);
    case 'played':
      return {
        ...studyOf({ ...game, actions: [...game.actions, ...request.actions] }, reader),
        added: request.actions.length,
      };
    case 'undo':
      return studyOf(gameSoFar({ game, at: Math.max(study.at - (study.added ?? 1), 0) }), reader);
    case 'tap':
      return { ...reduceGame(study, request), added: undefined };
  }
}
