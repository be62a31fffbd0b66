// What a teacher does to classes and pupils.
import { foldName, wordsOfName } from '../../storage/names';
import { inOrder, runKey, seatKey } from '../../storage/classes/attempts';
import { keepDeleted } from '../../storage/classes/deleted';
import type { Attempt, Change, Class, Classroom, Pupil, Seat } from '../../storage/classes/types';
import { joinBy } from '../../storage/records/lists';
import { likeness, nameKey } from './names';
import type { Name } from './names';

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

/** Unless it is `forGood`, it can be brought back. */
export const deleteClass =
  (id: string, forGood = false): Change =>
  (data, at) => {
    const content = data.classes.find((each) => each.id === id);
    const rest = { ...data, classes: data.classes.filter((each) => each !== content) };
    if (!forGood) return content ? keepDeleted(rest, { kind: 'class', at, content }) : data;
    return { ...rest, deleted: data.deleted.filter((each) => each.kind === 'learner' || each.content.id !== id) };
  };

/** No two changes share a time, so it serves as an id. */
export const newPupil = (name: Name, now: number): Pupil => ({
  id: now.toString(36),
  ...name,
  aliases: [],
  changed: now,
});

/** Results that come under one of `names` will find them. */
function alsoCalled(pupil: Pupil, names: readonly string[], changed: number): Pupil {
  const aliases = joinBy([pupil.name], [...pupil.aliases, ...names].filter(foldName), foldName, (first) => first);
  return { ...pupil, aliases: aliases.slice(1), changed };
}

const withPupil = (pupils: readonly Pupil[], id: string, change: (pupil: Pupil) => Pupil): Pupil[] =>
  pupils.map((pupil) => (pupil.id === id ? change(pupil) : pupil));

/** For each name on a list, the pupil who is here already: by that name, or by one that fits nobody else. */
export function alreadyHere(names: readonly Name[], one?: Class): (Pupil | undefined)[] {
  const free = new Set(one?.pupils);
  const claim = (pupil?: Pupil): Pupil | undefined => (pupil && free.delete(pupil) ? pupil : undefined);
  function claimingBy(namesOf: (pupil: Pupil) => readonly string[]): (name: Name) => Pupil | undefined {
    const byName = new Map<string, Pupil[]>();
    for (const pupil of free)
      for (const key of namesOf(pupil).map(nameKey)) byName.set(key, [...(byName.get(key) ?? []), pupil]);
    return ({ name }) => claim(byName.get(nameKey(name))?.find((pupil) => free.has(pupil)));
  }
  const exact = names.map(claimingBy(({ name }) => [name]));
  const formerly = claimingBy(({ aliases }) => aliases);
  const same = exact.map((pupil, place) => pupil ?? formerly(names[place]));
  if (one?.hasList) return same;

  // Pupils who were made from their own cards may have typed only part of their names.
  const listed = names.map(({ name }) => wordsOfName(name));
  const open = listed.filter((_, place) => !same[place]);
  const fitting = [...free].map((pupil) => {
    const own = wordsOfName(pupil.name);
    return { pupil, fits: open.filter((words) => likeness(own, words) > 0) };
  });
  return listed.map((words, place) => {
    const near = fitting.filter(({ fits }) => fits.length === 1 && fits[0] === words);
    return same[place] ?? (near.length === 1 ? near[0].pupil : undefined);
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

/** The class as it would be with nobody else in it. Nothing, if the pupil is not there. */
function aloneIn({ classes }: Classroom, { classId, pupilId }: Seat): Class | undefined {
  const one = classes.find(({ id }) => id === classId);
  const pupil = one?.pupils.find(({ id }) => id === pupilId);
  return one && pupil && { ...one, pupils: [pupil], attempts: one.attempts.filter((each) => each.pupil === pupilId) };
}

const without = ({ classId, pupilId }: Seat): Change =>
  inClass(classId, ({ pupils, attempts }) => ({
    pupils: pupils.filter(({ id }) => id !== pupilId),
    attempts: attempts.filter(({ pupil }) => pupil !== pupilId),
  }));

/** The pupil in the seat goes, and the one at `to` has their results, each once. */
const handOver =
  (seat: Seat, to: Seat, pupilsWith: (pupils: readonly Pupil[], leaver: Pupil) => Pupil[]): Change =>
  (data, now) => {
    const from = aloneIn(data, seat);
    if (!from) return data;
    const leaver = { ...from.pupils[0], formerSeats: [...(from.pupils[0].formerSeats ?? []), seatKey(seat)] };
    const own = from.attempts.map((each) => ({ ...each, pupil: to.pupilId }));
    return inClass(to.classId, ({ pupils, attempts }) => ({
      pupils: pupilsWith(pupils, leaver),
      attempts: inOrder(
        joinBy(
          attempts,
          own,
          (each) => `${each.pupil} ${runKey(each)}`,
          (kept) => kept,
        ),
      ),
    }))(without(seat)(data, now), now);
  };

/** `into` has their results and their names. */
export const mergePupil =
  (seat: Seat, into: string): Change =>
  (data, now) => {
    const to = { ...seat, pupilId: into };
    const merged = (pupil: Pupil, { name, aliases, formerSeats = [] }: Pupil): Pupil => ({
      ...alsoCalled(pupil, [name, ...aliases], now),
      formerSeats: [...(pupil.formerSeats ?? []), ...formerSeats],
    });
    if (!aloneIn(data, to)) return data;
    return handOver(seat, to, (pupils, leaver) => withPupil(pupils, into, (pupil) => merged(pupil, leaver)))(data, now);
  };

/** They get a new id, since someone of the same name in the other class may have theirs. */
export const movePupil =
  (seat: Seat, classId: string): Change =>
  (data, now) => {
    const id = now.toString(36);
    const move = handOver(seat, { classId, pupilId: id }, (pupils, leaver) => [
      ...pupils,
      { ...leaver, id, changed: now },
    ]);
    return move(data, now);
  };

export const removePupil =
  (seat: Seat): Change =>
  (data, at) => {
    const content = aloneIn(data, seat);
    return content ? keepDeleted(without(seat)(data, at), { kind: 'pupil', at, content }) : data;
  };

export const removeAttempt = (classId: string, attempt: Attempt): Change =>
  inClass(classId, ({ attempts }) => ({
    attempts: attempts.filter((each) => each.pupil !== attempt.pupil || runKey(each) !== runKey(attempt)),
  }));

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
