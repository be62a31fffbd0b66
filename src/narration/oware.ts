import { isPitOf, isStore, labelOf, pitOf } from '../engine/core';
import type { Cell, Position } from '../engine/core';
import { legalPits } from '../engine/oware/move';
import type { OwareMove } from '../engine/oware/move';
import type { Words } from '../i18n';
import { tellResult, voiceOf } from './moves';
import type { Players } from './players';
import type { Reply } from './reply';

/** What came of a move, in few words. Empty where the board has said it all. */
function outcomeOf(
  t: Words,
  { position, summary: { captured, isGrandSlam, ending } }: OwareMove,
  players: Players,
): string {
  if (ending) return `${t.oware[ending]()} ${tellResult(t, position.board, players)}`;
  if (isGrandSlam) return t.oware.grandSlam();
  return captured > 0 ? t.oware.captured({ count: captured }) : '';
}

export function tellOwareMove(t: Words, move: OwareMove, players: Players): Reply {
  const { mover, from, sown, last } = move.summary;
  const sowed = voiceOf(t, players[mover]).sowed({ name: players[mover].name, count: sown, pit: labelOf(from) });
  const [landed, outcome] = [t.oware.landed({ pit: labelOf(last) }), outcomeOf(t, move, players)];
  return { text: `${sowed} ${landed} ${outcome}`.trim(), brief: outcome };
}

/** Why a hollow cannot be sown, if it cannot. */
export function owareRefusal(
  position: Position,
  cell: Cell,
): 'over' | 'store' | 'other-row' | 'empty' | 'mustFeed' | undefined {
  const { board, turn } = position;
  if (turn === 'end') return 'over';
  if (!isPitOf(turn, cell)) return isStore(cell) ? 'store' : 'other-row';
  if (legalPits(position).includes(pitOf(cell))) return undefined;
  return board[cell] === 0 ? 'empty' : 'mustFeed';
}

export const tellOwareRefusal = (t: Words, refusal: NonNullable<ReturnType<typeof owareRefusal>>): string =>
  refusal === 'mustFeed' ? t.oware.mustFeed() : t.brief[refusal]();
