// What is shown points at a pit, where what a screen reader hears names it.
import { CELLS, isStore, labelOf } from '../engine/core';
import type { Cell } from '../engine/core';
import type { Locale, Words } from '../i18n';
import type { Note } from '../tutor';

const withoutNames = (t: Words): Words => ({
  ...t,
  tutor: { ...t.tutor, ...t.pointedNotes },
  tasks: { ...t.tasks, ...t.pointedTasks },
  you: { ...t.you, ...t.pointedLandings },
  them: { ...t.them, ...t.pointedThem },
  refusal: { ...t.refusal, ...t.brief },
  playback: { ...t.playback, ...t.pointedCaptions },
});

const made: Partial<Record<Locale, Words>> = {};

/** The same words, but none of them names a pit. They are made once, since each frame of a move asks for them. */
export const pointing = (t: Words): Words => (made[t.locale] ??= withoutNames(t));

/** The pits that some notes speak of, which the board lights up. */
export function pitsIn(notes: readonly Note[]): Cell[] {
  const facts = notes.flatMap((note) => Object.values(note));
  return CELLS.filter((cell) => !isStore(cell) && facts.includes(labelOf(cell)));
}
