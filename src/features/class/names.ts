// Pupils' names: tidying them, finding who is meant, and setting them in order.
import type { Words } from '../../i18n';
import { nameInSentence } from '../../narration/names';
import { LONGEST_NAME } from '../../state/run/runs';
import { foldName, wordsOfName } from '../../storage/names';
import type { Class, Pupil } from '../../storage/records/classes';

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

export const nameOfClass = (t: Words, one?: Class): string => nameInSentence(one?.name ?? '') || t.classPage.unnamed();

/** Where a pupil is. */
export interface Seat {
  readonly classId: string;
  readonly pupilId: string;
}

const isInitial = (initial: string, word: string): boolean => /^\p{L}$/u.test(initial) && word.startsWith(initial);

/** How many words two names share, if the shorter fits within the longer. An initial fits, and does not count. */
export function likeness(one: readonly string[], other: readonly string[]): number {
  const [left, right] = [one.filter((word) => !other.includes(word)), other.filter((word) => !one.includes(word))];
  const within = (some: string[], more: string[]): boolean =>
    some.every((word) => more.some((each) => isInitial(word, each) || isInitial(each, word)));
  return within(left, right) || within(right, left) ? one.length - left.length : 0;
}

export interface Directory {
  /** It is a word of someone's name. */
  has(word: string): boolean;
  /** Those whom a name fits best. Only a class with a list takes part of a name for the whole. */
  find(name: string): Seat[];
}

export function directoryOf(classes: readonly Class[]): Directory {
  const byWord = new Map<string, { seat: Seat; words: string[]; hasList: boolean }[]>();
  for (const { id: classId, pupils, hasList } of classes) {
    for (const { id: pupilId, name, aliases } of pupils) {
      const seat = { classId, pupilId };
      for (const words of [name, ...aliases].map((each) => [...new Set(wordsOfName(each))]))
        for (const word of words) byWord.set(word, [...(byWord.get(word) ?? []), { seat, words, hasList }]);
    }
  }

  function find(given: readonly string[]): Seat[] {
    const fitting = [...new Set(given.flatMap((word) => byWord.get(word) ?? []))]
      .map(({ seat, words, hasList }) => {
        const shared = likeness(given, words);
        const isExact = shared === given.length && shared === words.length;
        return { seat, isExact, shared: isExact || hasList ? shared : 0 };
      })
      .filter(({ shared }) => shared > 0);
    const most = Math.max(...fitting.map(({ shared }) => shared));
    const settled = new Set(fitting.filter(({ isExact }) => isExact).map(({ seat }) => seat.classId));
    const best = fitting.filter(
      ({ seat, shared, isExact }) => shared === most && (isExact || !settled.has(seat.classId)),
    );
    return [...new Set(best.map(({ seat }) => seat))];
  }

  // A long paste asks for the same few names again and again.
  const found = new Map<string, Seat[]>();
  return {
    has: (word) => byWord.has(word),
    find(name) {
      const seats = found.get(name) ?? find([...new Set(wordsOfName(name))]);
      found.set(name, seats);
      return seats;
    },
  };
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
