import { labelOf } from '../engine/core';
import type { Words } from '../i18n';
import type { Attempt, Choice, Note, NoteCode, NoteFacts, Tries } from '../tutor';
import { drawnPart, narrate, tellRefusal } from './moves';
import { readerAgainst } from './players';
import type { Reply } from './reply';

function tellNote<Code extends NoteCode>(t: Words, note: Note<Code>): string {
  const tellers: { [C in NoteCode]: (facts: NoteFacts[C]) => string } = {
    ...t.tutor,
    refused: ({ reason, cell }) => tellRefusal(t, reason, cell),
  };
  return tellers[note.code](note);
}

/** A whole endgame is too long to tell, so its moves are only named. */
function nameLine(t: Words, { played }: Attempt): string | undefined {
  const isLong = played.filter(({ summary }) => !summary.extraTurn).length > 2;
  return isLong ? t.exercise.line({ pits: t.list(played.map(({ summary }) => labelOf(summary.from))) }) : undefined;
}

export function tellAttempt(t: Words, attempt: Attempt): string {
  const { played, notes, reader } = attempt;
  const line = nameLine(t, attempt);
  const named = line ? `${line} ${t.exercise.last()}` : '';
  const told = narrate(t, line ? played.slice(-1) : played, readerAgainst(t, reader));
  return [named, told, ...notes.map((note) => tellNote(t, note))].join(' ').trim();
}

/** The reader has just watched their own move. Of an exchange, what matters is the last move, or how the game ended. */
function drawnIn(t: Words, { played, reader }: Attempt, text: string): number {
  const players = readerAgainst(t, reader);
  const last = played.at(-1);
  if (!last) return 0;
  if (played.length === 1) return drawnPart(t, last, players);
  if (played.every(({ summary }) => summary.mover === reader)) return 0;
  return text.lastIndexOf(narrate(t, [last], players)) + (last.summary.ending ? drawnPart(t, last, players) : 0);
}

export function replyTo(t: Words, { attempt, remark, hint, isShown }: Tries): Reply {
  if (remark && attempt.result !== 'solved') return { text: tellNote(t, remark) };
  if (hint)
    return {
      tone: 'hint',
      lead: t.exercise.hintStep({ step: hint.step, steps: hint.steps }),
      text: tellNote(t, hint.note),
    };
  if (isShown) {
    const [whole, line] = [tellAttempt(t, attempt), nameLine(t, attempt)];
    const text = line ? `${line} ${whole.slice(drawnIn(t, attempt, whole)).trim()}` : whole;
    return { tone: 'hint', lead: t.exercise.shown(), text };
  }
  const tone = ({ open: undefined, missed: 'miss', solved: 'good' } as const)[attempt.result];
  const text = tellAttempt(t, remark ? { ...attempt, notes: [...attempt.notes, remark] } : attempt);
  return { tone, lead: attempt.verdict && tellNote(t, attempt.verdict), text, drawn: drawnIn(t, attempt, text) };
}

export function tellChoice(t: Words, choice: Choice): string {
  return choice.code === 'score' ? t.choices.score(choice) : t.choices[choice.code]();
}
