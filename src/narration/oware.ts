import { labelOf } from '../engine/core';
import type { OwareMove } from '../engine/oware/move';
import type { Words } from '../i18n';
import type { Tries } from '../tutor';
import { tellNote } from './exercise';
import { tellResult, voiceOf } from './moves';
import { readerAgainst } from './players';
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
  const { mover, from, sown, last, captured, ending } = move.summary;
  const sowed = voiceOf(t, players[mover]).sowed({ name: players[mover].name, count: sown, pit: labelOf(from) });
  const [landed, outcome] = [t.oware.landed({ pit: labelOf(last) }), outcomeOf(t, move, players)];
  const lastCapture = ending && captured > 0 ? t.oware.captured({ count: captured }) : '';
  return { text: [sowed, landed, lastCapture, outcome].filter(Boolean).join(' '), brief: outcome };
}

/** The reply in a step of the Oware lesson. One that is only watched has no goal. */
export function replyInOware(t: Words, { attempt, remark, hint, isShown }: Tries<OwareMove>, hasGoal: boolean): Reply {
  const { result, notes, played } = attempt;
  if (remark && result !== 'solved') return { text: tellNote(t, remark) };
  if (hint) return { tone: 'hint', text: tellNote(t, hint.note) };
  if (result === 'missed') return { tone: 'miss', lead: t.tutor.notQuite(), text: tellNote(t, notes[0]) };
  if (played.length === 0) return { text: '' };
  const { text, brief } = tellOwareMove(t, played[0], readerAgainst(t, 'a'));
  const told = { text, brief: brief || text };
  if (result === 'solved') return { ...told, tone: 'good', lead: t.tutor.right() };
  return hasGoal && isShown ? { ...told, lead: t.exercise.shown() } : told;
}
