import { labelOf } from '../engine/core';
import type { Words } from '../i18n';
import type { Attempt, Choice, Note, NoteCode, NoteFacts, Tries } from '../tutor';
import { firstThatFits, outcomesOf } from './brief';
import { narrate, tellRefusal } from './moves';
import { readerAgainst } from './players';
import { pitsIn, pointing } from './pointing';
import type { Reply } from './reply';

export function tellNote<Code extends NoteCode>(t: Words, note: Note<Code>): string {
  const tellers: { [C in NoteCode]: (facts: NoteFacts[C]) => string } = {
    ...t.tutor,
    oware: ({ saying }) => t.oware[saying](),
    refused: ({ reason, cell }) => tellRefusal(t, reason, cell),
  };
  return tellers[note.code](note);
}

/** A whole endgame is too long to tell, so its moves are only named. */
function nameLine(t: Words, { played }: Attempt): string | undefined {
  const isLong = played.filter(({ summary }) => !summary.extraTurn).length > 2;
  return isLong ? t.exercise.line({ pits: t.list(played.map(({ summary }) => labelOf(summary.from))) }) : undefined;
}

/** These say what to do next. Any other note is the reason for the verdict. */
const ADVICE: readonly NoteCode[] = ['goOn', 'lookForEmptyPit', 'lookForAnyEmptyPit', 'lookInBothRows'];

const tellNotes = (t: Words, notes: readonly Note[], isAdvice: boolean): string[] =>
  notes.filter(({ code }) => ADVICE.includes(code) === isAdvice).map((note) => tellNote(t, note));

/** A listener hears what went wrong before the story of the move. */
export function tellAttempt(t: Words, attempt: Attempt): string {
  const { played, notes, reader, result } = attempt;
  const line = nameLine(t, attempt);
  const named = line ? `${line} ${t.exercise.last()}` : '';
  const story = [named, narrate(t, line ? played.slice(-1) : played, readerAgainst(t, reader))];
  const [reasons, advice] = [tellNotes(t, notes, false), tellNotes(t, notes, true)];
  const told = result === 'missed' ? [...reasons, ...story] : [...story, ...reasons];
  return [...told, ...advice].filter(Boolean).join(' ');
}

/** The reason, and as much of the rest as fits. The board has shown the moves. */
function briefOn(t: Words, { played, notes, reader }: Attempt, lead?: string): string {
  const [reasons, advice] = [tellNotes(t, notes, false), tellNotes(t, notes, true)];
  const last = played.at(-1);
  const outcomes = last ? outcomesOf(t, last, readerAgainst(t, reader)) : [];
  const [shortest = []] = outcomes.slice(-1);
  if (reasons.length === 0)
    return firstThatFits(lead, advice.length > 0 ? [[...shortest, ...advice], shortest] : outcomes);
  const withEnding = last?.summary.ending ? outcomes.map((outcome) => [...reasons, ...outcome]) : [];
  return firstThatFits(lead, [
    ...withEnding,
    ...reasons.map((_, dropped) => reasons.slice(0, reasons.length - dropped)),
  ]);
}

function pointToSown(t: Words, pits: number): string {
  if (pits === 0) return '';
  return pits === 1 ? t.exercise.sowLit() : t.exercise.sowNumbered();
}

function tellShown(t: Words, attempt: Attempt): Reply {
  const { played, reader, notes } = attempt;
  const lead = t.exercise.shown();
  const line = nameLine(t, attempt);
  const own = played.filter(({ summary }) => summary.mover === reader).map(({ summary }) => summary.from);
  const sow = line ? t.exercise.sow({ pits: t.list(own.map(labelOf)) }) : pointToSown(t, own.length);
  const reason = briefOn(pointing(t), attempt, `${lead} ${sow}`);
  return {
    tone: 'hint',
    lead,
    text: line ? `${line} ${narrate(t, played.slice(-1), readerAgainst(t, reader))}` : tellAttempt(t, attempt),
    brief: firstThatFits(lead, sow ? [[sow, reason], [sow]] : [[reason]]),
    lit: own.length === 1 ? own : pitsIn(notes),
    marks: own.length > 1 && !line ? { taps: own } : undefined,
  };
}

const tellPointing = (t: Words, note: Note): Reply => ({
  text: tellNote(t, note),
  brief: tellNote(pointing(t), note),
  lit: pitsIn([note]),
});

function tellTries(t: Words, { attempt, remark, hint, isShown }: Tries): Reply {
  if (remark && attempt.result !== 'solved') return tellPointing(t, remark);
  if (hint) return { ...tellPointing(t, hint.note), tone: 'hint', lead: t.exercise.hintStep(hint) };
  if (isShown) return tellShown(t, attempt);
  const tone = ({ open: undefined, missed: 'miss', solved: 'good' } as const)[attempt.result];
  const lead = attempt.verdict && tellNote(t, attempt.verdict);
  const text = tellAttempt(t, remark ? { ...attempt, notes: [...attempt.notes, remark] } : attempt);
  // A verdict would seem to be about the stray tap.
  if (remark) return { ...tellPointing(t, remark), tone, text };
  return { tone, lead, text, brief: briefOn(pointing(t), attempt, lead), lit: pitsIn(attempt.notes) };
}

export function replyTo(t: Words, tries: Tries): Reply {
  const reply = tellTries(t, tries);
  return { ...reply, spoken: reply.brief };
}

export function tellChoice(t: Words, choice: Choice): string {
  return choice.code === 'score' ? t.choices.score(choice) : t.choices[choice.code]();
}
