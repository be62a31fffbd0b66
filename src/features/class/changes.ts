// What a teacher does to classes and pupils. Each is a function of the record, and of a time that is its own.
import { foldName, wordsOfName } from '../../storage/names';
import { oldestFirst, runKey } from '../../storage/records/classes';
import type { Attempt, Class, Classes, Pupil } from '../../storage/records/classes';
import { joinBy } from '../../storage/records/lists';
import { likeness } from './names';
import type { Name, Seat } from './names';

export type Change = (data: Classes, now: number) => Classes;

export const newClass = (id: string): Class => ({
  id,
  name: '',
  hasList: false,
  isBySurname: false,
  changed: 0,
  pupils: [],
  attempts: [],
});

/** The class is made if it is not there yet. */
export const inClass =
  (id: string, change: (one: Class, now: number) => Partial<Class>): Change =>
  (data, now) => {
    const one = data.classes.find((each) => each.id === id) ?? newClass(id);
    const changed = { ...one, changed: now, ...change(one, now) };
    return { ...data, classes: [...data.classes.filter((each) => each !== one), changed] };
  };

export const deleteClass =
  (id: string): Change =>
  (data) => ({ ...data, classes: data.classes.filter((each) => each.id !== id) });

/** No two changes share a time, so it serves as an id. */
export const newPupil = (name: Name, now: number): Pupil => ({
  id: now.toString(36),
  ...name,
  aliases: [],
  changed: now,
});

/** Results that come under one of `names` will find them. */
export function alsoCalled(pupil: Pupil, names: readonly string[], changed: number): Pupil {
  const aliases = joinBy([pupil.name], [...pupil.aliases, ...names].filter(foldName), foldName, (first) => first);
  return { ...pupil, aliases: aliases.slice(1), changed };
}

export const withPupil = (pupils: readonly Pupil[], id: string, change: (pupil: Pupil) => Pupil): Pupil[] =>
  pupils.map((pupil) => (pupil.id === id ? change(pupil) : pupil));

/** For each name on a list, the pupil who is here already: by that name, or by one that fits nobody else. */
export function alreadyHere(names: readonly Name[], one?: Class): (Pupil | undefined)[] {
  const free = new Map(one?.pupils.map((pupil) => [pupil, wordsOfName(pupil.name)]));
  const listed = names.map(({ name }) => wordsOfName(name));
  const claim = (pupil?: Pupil): Pupil | undefined => (pupil && free.delete(pupil) ? pupil : undefined);
  const fitting = (fits: (words: string[]) => boolean): Pupil[] =>
    [...free].flatMap(([pupil, words]) => (fits(words) ? pupil : []));

  const isSame = (own: string[], words: string[]): boolean =>
    own.length === words.length && likeness(own, words) === words.length;
  const formerly = (words: string[]): Pupil | undefined =>
    [...free.keys()].find(({ aliases }) => aliases.some((alias) => isSame(wordsOfName(alias), words)));

  const same = listed
    .map((words) => claim(fitting((own) => isSame(own, words))[0]))
    .map((pupil, place) => pupil ?? claim(formerly(listed[place])));
  const open = listed.filter((_, place) => !same[place]);
  return listed.map((words, place) => {
    if (same[place] || one?.hasList) return same[place];
    const near = fitting(
      (own) => likeness(own, words) > 0 && open.filter((each) => likeness(own, each) > 0).length === 1,
    );
    return near.length === 1 ? claim(near[0]) : undefined;
  });
}

export const addList = (classId: string, names: readonly Name[]): Change =>
  inClass(classId, (one, now) => {
    const here = alreadyHere(names, one);
    const listed = names.map((name, place) => {
      const known = here[place];
      if (!known) return newPupil(name, now + place);
      // The teacher has renamed them since this list was written.
      if (one.hasList && known.aliases.map(foldName).includes(foldName(name.name))) return known;
      return alsoCalled({ ...known, name: name.name, surname: name.surname || known.surname }, [known.name], now);
    });
    const pupils = [...one.pupils.filter((pupil) => !here.includes(pupil)), ...listed];
    return { hasList: true, pupils, changed: now + names.length };
  });

export const renamePupil = ({ classId, pupilId }: Seat, name: Name, aliases: readonly string[]): Change =>
  inClass(classId, ({ pupils }, now) => ({
    pupils: withPupil(pupils, pupilId, (pupil) => {
      const surname = name.surname || (name.name.endsWith(pupil.surname) ? pupil.surname : '');
      return alsoCalled({ ...pupil, name: name.name, surname, aliases }, [pupil.name], now);
    }),
  }));

/** The pupil in the seat goes, and `into` has their results and their names. */
export const mergePupil = ({ classId, pupilId }: Seat, into: string): Change =>
  inClass(classId, ({ pupils, attempts }, now) => {
    const gone = pupils.find(({ id }) => id === pupilId);
    if (!gone || pupils.every(({ id }) => id !== into)) return {};
    return {
      pupils: withPupil(
        pupils.filter((pupil) => pupil !== gone),
        into,
        (pupil) => alsoCalled(pupil, [gone.name, ...gone.aliases], now),
      ),
      attempts: attempts.map((each) => (each.pupil === pupilId ? { ...each, pupil: into, changed: now } : each)),
    };
  });

export const removePupil = ({ classId, pupilId }: Seat): Change =>
  inClass(classId, ({ pupils, attempts }) => ({
    pupils: pupils.filter(({ id }) => id !== pupilId),
    attempts: attempts.filter(({ pupil }) => pupil !== pupilId),
  }));

export const movePupil =
  (seat: Seat, to: string): Change =>
  (data, now) => {
    const from = data.classes.find(({ id }) => id === seat.classId);
    const pupil = from?.pupils.find(({ id }) => id === seat.pupilId);
    if (!from || !pupil) return data;
    // Someone of the same name in the other class may have the same id.
    const moved = { ...pupil, id: now.toString(36), changed: now };
    const own = from.attempts.flatMap((each) =>
      each.pupil === pupil.id ? { ...each, pupil: moved.id, changed: now } : [],
    );
    return inClass(to, ({ pupils, attempts }) => ({
      pupils: [...pupils, moved],
      attempts: joinBy(attempts, own, runKey, (_, brought) => brought).sort(oldestFirst),
    }))(removePupil(seat)(data, now), now);
  };

export const removeAttempt = (classId: string, attempt: Attempt): Change =>
  inClass(classId, ({ attempts }) => ({ attempts: attempts.filter((each) => runKey(each) !== runKey(attempt)) }));

export const dropWaiting =
  (key: string): Change =>
  (data) => ({ ...data, waiting: data.waiting.filter((each) => runKey(each) !== key) });

/** Pairs whom rows of version 1 made under one name, and of whom the teacher has not yet said if they are one. */
export function namesakesIn({ pupils }: Class): [Pupil, Pupil][] {
  const firsts = new Map<string, Pupil>();
  return pupils.flatMap((pupil): [Pupil, Pupil][] => {
    const [name, first] = [foldName(pupil.name), firsts.get(foldName(pupil.name))];
    if (!first) firsts.set(name, pupil);
    return name && first && pupil.changed === 0 ? [[first, pupil]] : [];
  });
}

export const keepApart = ({ classId, pupilId }: Seat): Change =>
  inClass(classId, ({ pupils }, changed) => ({
    pupils: withPupil(pupils, pupilId, (pupil) => ({ ...pupil, changed })),
  }));
