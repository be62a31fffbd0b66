import { cellOf, facing, labelOf, leaderOf, otherSide, ownerOf, storeOf } from '../engine/core';
import type { Board, Cell, Ending, Move, Refusal, Side } from '../engine/core';
import type { Words } from '../i18n';
import type { Player, Players } from './players';

export const voiceOf = (t: Words, { isReader }: Player): Words['them'] => (isReader ? t.you : t.them);

/** Where the last stone fell, and what came of it. */
export function tellLanding(t: Words, { summary }: Move, players: Players): string {
  const { mover, last, held, captured, taken, extraTurn } = summary;
  const voice = voiceOf(t, players[mover]);
  const pits = { pit: labelOf(last), facing: labelOf(facing(last)) };
  switch (summary.landing) {
    case 'store':
      return extraTurn ? voice.extraTurn() : voice.store();
    case 'capture':
      return taken > 0 ? voice.capture({ ...pits, count: taken, total: captured }) : voice.captureAlone(pits);
    case 'occupied':
      return voice.occupied({ ...pits, count: held });
    case 'their-side':
      return voice.theirSide(pits);
    case 'nothing-facing':
      return voice.nothingFacing(pits);
    case 'captures-off':
      return voice.capturesOff(pits);
  }
}

export function tellResult(t: Words, board: Board, players: Players): string {
  const winner = leaderOf(board);
  if (winner === 'tie') return t.ending.tie({ count: board[storeOf('a')] });
  const score = { high: board[storeOf(winner)], low: board[storeOf(otherSide(winner))] };
  return voiceOf(t, players[winner]).won({ name: players[winner].name, ...score });
}

/** Empty if there were none. */
export function tellLeftovers(t: Words, { leftovers, sweep }: Ending, players: Players): string {
  if (!sweep) return leftovers > 0 ? t.ending.uncounted({ count: leftovers }) : '';
  const voice = voiceOf(t, players[sweep.to]);
  const tell = sweep.to === sweep.row ? voice.swept : voice.tookLeftovers;
  return tell({ name: players[sweep.to].name, count: sweep.count });
}

/** Why the game ended, what became of the leftovers, and who won. `board` is the final one. */
export function tellEnding(t: Words, ending: Ending, board: Board, players: Players): string {
  const out = voiceOf(t, players[ending.out]).out({ name: players[ending.out].name });
  return [out, tellLeftovers(t, ending, players), tellResult(t, board, players)].filter(Boolean).join(' ');
}

function tellMove(t: Words, move: Move, players: Players): string[] {
  const { mover, from, sown, relays, extraTurn, ending } = move.summary;
  const voice = voiceOf(t, players[mover]);
  return [
    voice.sowed({ name: players[mover].name, count: sown, pit: labelOf(from) }),
    ...(relays > 0 ? [voice.relayed({ count: relays })] : []),
    tellLanding(t, move, players),
    ...(ending ? [tellEnding(t, ending, move.position.board, players)] : []),
    ...(ending || extraTurn ? [] : [voice.turnOver()]),
  ];
}

/** How much of the start of a move's story its marks already tell. */
export function drawnPart(t: Words, move: Move, players: Players): number {
  return tellMove(t, move, players)
    .slice(0, move.summary.ending ? -1 : 1)
    .join(' ').length;
}

/** Tells some moves in order. Extra turns that lead up to a later move are told in brief. */
export function narrate(t: Words, moves: readonly Move[], players: Players): string {
  let chain: string[] = [];
  const sentences = moves.flatMap((move, index) => {
    const { mover, from, extraTurn } = move.summary;
    if (extraTurn && index < moves.length - 1) {
      chain.push(labelOf(from));
      return [];
    }
    const facts = { name: players[mover].name, pits: chain.length > 0 ? t.list(chain) : '', count: chain.length };
    chain = [];
    return [...(facts.count > 0 ? [voiceOf(t, players[mover]).extraTurns(facts)] : []), ...tellMove(t, move, players)];
  });
  return sentences.join(' ');
}

export const rowLabels = (side: Side): { first: string; last: string } => ({
  first: labelOf(cellOf(side, 1)),
  last: labelOf(cellOf(side, 6)),
});

export function tellRefusal(t: Words, reason: Refusal, cell: Cell): string {
  return t.refusal[reason]({ pit: labelOf(cell), ...rowLabels(otherSide(ownerOf(cell))) });
}

/** A game in which the last tap may have done nothing. */
export interface Tapped {
  readonly refused?: { readonly reason: Refusal | 'wait' | 'mustFeed'; readonly cell: Cell };
}

export function tellRefused(t: Words, { refused }: Tapped): string | undefined {
  if (!refused) return undefined;
  const { reason, cell } = refused;
  if (reason === 'mustFeed') return t.oware.mustFeed();
  return reason === 'wait' ? t.game.wait() : tellRefusal(t, reason, cell);
}
