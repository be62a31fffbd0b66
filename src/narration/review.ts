import { labelOf, otherSide, storeOf } from '../engine/core';
import type { Move } from '../engine/core';
import type { Words } from '../i18n';
import type { Highlight } from '../tutor/review/highlight';
import type { TurningPoint } from '../tutor/review/turningPoints';
import type { Reply } from './reply';

export function tellHighlight(t: Words, { move, feat, count }: Highlight): Reply {
  const marks = { target: move.summary.from, label: 'played' } as const;
  return { tone: 'good', lead: t.reviewLeads[feat](), text: t.feats[feat]({ count }), marks };
}

/** The stores at a line's end, the mover's first. */
function storesAfter(line: readonly Move[]): [number, number] {
  const [{ mover }, { board }] = [line[0].summary, line[line.length - 1].position];
  return [board[storeOf(mover)], board[storeOf(otherSide(mover))]];
}

/** Why the better line is better. With no reason, it says only what the two lines show. */
export function tellReason(t: Words, { reason, playedLine, betterLine }: TurningPoint): string {
  const [pit, better] = [playedLine, betterLine].map(([{ summary }]) => labelOf(summary.from));
  const [[own, other], [ownPlayed, otherPlayed]] = [betterLine, playedLine].map(storesAfter);
  if (!reason) return t.review.lines({ pit, better, own, other, ownPlayed, otherPlayed });
  const [fewer, count] = [reason.played, reason.better].sort((one, other) => one - other);
  return t[fewer === 0 ? 'reasons' : 'reasonsCompared'][reason.kind]({ pit, better, count, fewer });
}

export function tellTurningPoint(t: Words, point: TurningPoint): Reply {
  const { reason, got, move, betterLine, isProved } = point;
  const marks = { target: betterLine[0].summary.from, played: move.summary.from, label: 'better' } as const;
  const lead = t.reviewLeads[got > 0 ? 'stillAhead' : (reason?.kind ?? 'turned')]();
  return { tone: 'hint', lead, text: `${tellReason(t, point)} ${isProved ? '' : t.review.estimated()}`.trim(), marks };
}
