import { facing, isPitOf, labelOf, settledFor, storeOf, totalStones } from '../engine/core';
import type { Board, Move } from '../engine/core';
import type { Words } from '../i18n';
import type { Advice } from '../tutor/coach';
import { marksOf, marksOfThreat, marksToPlay } from '../tutor/marks';
import type { Players } from './players';
import type { Reply } from './reply';

function factsOf({ summary }: Move): { pit: string; last: string; facing: string; count: number } {
  const { from, last, captured } = summary;
  return { pit: labelOf(from), last: labelOf(last), facing: labelOf(facing(last)), count: captured };
}

export function tellPreview(t: Words, move: Move, isHeld: boolean): Reply {
  const { landing, extraTurn, ending } = move.summary;
  const facts = factsOf(move);
  const sentences = [
    landing === 'store' ? t.coach.previewStore(facts) : t.coach.previewPit(facts),
    landing === 'capture' && t.coach.previewCapture(facts),
    ending ? t.coach.previewEnd() : extraTurn && t.coach.previewExtraTurn(),
    isHeld && t.coach.tapToSow(),
  ];
  return { text: sentences.filter(Boolean).join(' '), brief: t.coach.tapToSow(), marks: marksOf(move) };
}

/** `turn` is the other side's capture, after any extra turns that lead up to it. */
export function tellThreat(t: Words, turn: readonly Move[], rival: string): Reply | undefined {
  const capture = turn.at(-1);
  if (!capture) return undefined;
  const { last, mover } = capture.summary;
  const facts = { ...factsOf(capture), first: factsOf(turn[0]).pit };
  // With captures on either side, they can land in the reader's row and bank a pile of their own.
  const isTheirPile = !isPitOf(mover, last);
  const [atOnce, later] = isTheirPile
    ? [t.coach.bankThreat, t.coach.bankThreatAfterExtraTurn]
    : [t.coach.threat, t.coach.threatAfterExtraTurn];
  const marks = marksOfThreat(capture);
  return {
    tone: 'miss',
    text: `${t.coach.watchOut()} ${turn.length > 1 ? later(facts) : atOnce(facts)}`,
    brief: t.brief[turn.length > 1 ? 'threatLater' : 'threat']({ name: rival }),
    marks: isTheirPile ? { ...marks, label: 'facing' } : marks,
  };
}

export function tellSettled(t: Words, board: Board, players: Players): Reply | undefined {
  const side = settledFor(board);
  if (!side) return undefined;
  const facts = { name: players[side].name, count: board[storeOf(side)], total: totalStones(board) };
  return {
    text: players[side].isReader ? t.coach.settledForYou(facts) : t.coach.settledFor(facts),
    brief: players[side].isReader ? t.brief.settledForYou() : t.brief.settledFor(facts),
  };
}

export function tellAdvice(t: Words, { move, reason, threat, proved, shouldSwap }: Advice): Reply {
  if (shouldSwap)
    return { tone: 'hint', text: `${t.coach.trySwap()} ${t.coach.swapReason()}`, brief: t.coach.trySwap() };
  const facts = { ...factsOf(move), pile: threat ? factsOf(threat).facing : '' };
  const isAlone = reason === 'capture' && move.summary.taken === 0;
  const sentences = [t.coach.tryPit(facts), t.coach[isAlone ? 'captureAlone' : reason](facts)];
  if (proved !== undefined) {
    const outlook = (['provedLoss', 'provedTie', 'provedWin'] as const)[Math.sign(proved) + 1];
    sentences.push(t.coach[outlook]({ count: Math.abs(proved) }));
  }
  return { tone: 'hint', text: sentences.join(' '), brief: t.brief[reason](facts), marks: marksToPlay(move) };
}
