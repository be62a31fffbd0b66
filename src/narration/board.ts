import { SIDES, labelOf, rowOf, startingPosition, storeOf, switches, totalStones } from '../engine/core';
import type { Board, Cell, MoveEvent, Rules, Side } from '../engine/core';
import type { Words } from '../i18n';
import type { Hand, Marks } from '../tutor';
import { rowLabels } from './moves';
import { placeOf } from './players';
import type { Players } from './players';

/** What a board needs to know of one event in a move, whatever the game. */
export type Step =
  Exclude<MoveEvent, { kind: 'capture' }> | { readonly kind: 'capture'; readonly to: Side; readonly count: number };

/** Every count, for someone who cannot see the picture. */
export function tellBoard(t: Words, board: Board, players: Players, name = t.board.label()): string {
  const rows = SIDES.map((side) => {
    const counts = rowOf(side).map((cell) => board[cell]);
    return t.board.row({
      ...rowLabels(side),
      counts: counts.join(', '),
      store: players[side].store,
      count: board[storeOf(side)],
    });
  });
  return `${name}. ${rows.join(' ')}`;
}

/** What a picture's arcs and `rings` show, which its `tag` puts in words. */
export function tellMarks(t: Words, { from }: Marks, rings: readonly Cell[], tag: string, players: Players): string {
  const sown = from === undefined || rings.includes(from) ? '' : t.board.sownFrom({ pit: labelOf(from) });
  const said = new Set([tag, t.list(rings.map((cell) => placeOf(players, cell)))]);
  const ringed = tag && rings.length > 0 ? `${[...said].join(': ')}.` : '';
  return `${sown} ${ringed}`.trim();
}

/** One step of a move. `hand` is what is still held after it. */
export function captionOf(t: Words, { event, hand }: { event?: Step; hand?: Hand }, players: Players): string {
  const playback = t.playback;
  switch (event?.kind) {
    case 'lift':
    case 'relay':
      return playback[event.kind]({ pit: labelOf(event.cell), count: event.count });
    case 'skip':
      return playback.skipStore({ place: placeOf(players, event.cell) });
    case 'drop': {
      const place = placeOf(players, event.cell);
      return hand ? playback.drop({ place, count: hand.count }) : playback.lastDrop({ place });
    }
    case 'capture':
    case 'sweep':
      return playback[event.kind](event);
    default:
      return playback.before();
  }
}

export const totalUnder = ({ stones }: Pick<Rules, 'stones'>): number => totalStones(startingPosition(stones).board);

/** The stone total, and what is odd about it if these rules would not give it. */
export function tellTotal(t: Words, board: Board, { stones }: Rules): { text: string; isUnusual: boolean } {
  const [count, usual] = [totalStones(board), totalUnder({ stones })];
  const fitting = switches.stones.find((each) => totalUnder({ stones: each }) === count);
  if (count === usual) return { text: t.referee.total({ count }), isUnusual: false };
  const text = fitting
    ? t.referee.otherTotal({ count, usual, stones: fitting })
    : t.referee.unusualTotal({ count, usual, stones });
  return { text, isUnusual: true };
}
