// Pupils' names: tidying them, finding who is meant, and setting them in order.
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { LONGEST_NAME } from '../../state/run/runs';
import { foldName, isWritten, wordsOfName } from '../../storage/names';
import type { Class, Pupil, Seat } from '../../storage/classes/types';

export const tidyName = (name: string): string =>
  [...name.normalize().replace(/\s+/g, ' ').trim()].slice(0, LONGEST_NAME).join('');

export type Name = Pick<Pupil, 'name' | 'surname'>;

const nameFrom = (first: string, surname: string): Name => ({
  name: tidyName(`${first} ${surname}`),
  surname: tidyName(surname),
});

/** "First Surname", or "Surname, First". */
export function parseName(text: string): Name {
  const comma = text.lastIndexOf(',');
  return comma < 0 ? nameFrom(text, '') : nameFrom(text.slice(comma + 1), text.slice(0, comma));
}

export const nameOfClass = (t: Words, one?: Class): string =>
  nameInSentence(one?.name ?? '') || t.deleted.unnamedClass();

/** A name's words, without any picture that was left in the field. */
const writtenWords = (name: string): string[] => wordsOfName(name).filter(isWritten);

/** A learner is known by their link's `by` and their typed name together, since children share a tablet. */
export const senderOf = (by: string, name: string): string => `${by} ${writtenWords(name).join(' ')}`;

/** In lower case. Empty if the learner typed none. */
export const signedName = (sender = ''): string => sender.slice(sender.indexOf(' ') + 1);

export const isSigned = (sender?: string): boolean => signedName(sender) !== '';

const isInitial = (initial: string, word: string): boolean => /^\p{L}$/u.test(initial) && word.startsWith(initial);

/** How many words two names share, if the shorter fits within the longer. An initial fits, and does not count. */
export function likeness(one: readonly string[], other: readonly string[]): number {
  const [left, right] = [one.filter((word) => !other.includes(word)), other.filter((word) => !one.includes(word))];
  const within = (some: string[], more: string[]): boolean =>
    some.every((word) => more.some((each) => isInitial(word, each) || isInitial(each, word)));
  return within(left, right) || within(right, left) ? one.length - left.length : 0;
}

const keyOf = (words: readonly string[]): string => [...words].sort().join(' ');

/** The same for a name's words in any order. */
export const nameKey = (name: string): string => keyOf(wordsOfName(name));

export interface Directory {
  /** Those who have this name, in either order, or this first name. A surname alone is nobody's. */
  named(name: string): readonly Seat[];
  add(classId: string, pupil: Pupil): void;
}

export function directoryOf(classes: readonly Class[]): Directory {
  const byName = new Map<string, Seat[]>();
  function add(classId: string, { id: pupilId, name, surname, aliases }: Pupil): void {
    const words = writtenWords(name);
    const given = words.slice(0, words.length - writtenWords(surname).length);
    const keys = [words, given, words.slice(0, 1), ...aliases.map(writtenWords)].map(keyOf).filter(Boolean);
    for (const key of new Set(keys)) byName.set(key, [...(byName.get(key) ?? []), { classId, pupilId }]);
  }
  for (const { id, pupils } of classes) for (const pupil of pupils) add(id, pupil);
  return { add, named: (name) => byName.get(keyOf(writtenWords(name))) ?? [] };
}

/** Those whose name is like this one, the likest first. It is only for offering to the teacher. */
export function alike(classes: readonly Class[], name: string): Seat[] {
  const given = writtenWords(name);
  return classes
    .flatMap(({ id: classId, pupils }) =>
      pupils.map(({ id: pupilId, name: own, aliases }) => ({
        seat: { classId, pupilId },
        shared: Math.max(...[own, ...aliases].map((each) => likeness(given, writtenWords(each)))),
      })),
    )
    .filter(({ shared }) => shared > 0)
    .sort((one, other) => other.shared - one.shared)
    .map(({ seat }) => seat);
}

export interface Named {
  readonly pupil: Pupil;
  /** No two in a class are the same. */
  readonly label: string;
}

/** Where no list has said, the last word stands for the surname. */
const surnameOf = ({ name, surname }: Pupil): string => surname || name.slice(name.lastIndexOf(' ') + 1);

/** A class's pupils in its order. */
export function namedIn(t: Words, { pupils, attempts, isBySurname }: Class): Named[] {
  const { compare } = new Intl.Collator(t.locale, { numeric: true });
  const counts = new Map<string, number>();
  const named = pupils.map((pupil) => {
    const name =
      nameInSentence(pupil.name) ||
      t.grid.unnamed({ id: attempts.find((each) => each.pupil === pupil.id)?.run ?? '?' });
    const count = (counts.get(foldName(name)) ?? 0) + 1;
    counts.set(foldName(name), count);
    return { pupil, label: count > 1 ? `${name} (${count})` : name };
  });
  return named.sort(
    (one, other) =>
      (isBySurname ? compare(surnameOf(one.pupil), surnameOf(other.pupil)) : 0) || compare(one.label, other.label),
  );
}
