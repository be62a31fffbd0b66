// The classes in a backup, and in the two formats that earlier releases kept in `localStorage`.
import * as v from 'valibot';
import { hashOf } from '../../content/hash';
import type { Format } from '../format';
import { foldName, isWritten } from '../names';
import { eachOf, listOf } from '../records/lists';
import { isStored } from '../webStorage';
import { inOrder } from './attempts';
import { joinClasses } from './join';
import type { Attempt, Class, Classes, Pupil } from './types';

const [text, off, never] = [v.optional(v.string(), ''), v.optional(v.boolean(), false), v.optional(v.number(), 0)];

const pupilOf = (id: string, name = ''): Pupil => ({ id, name, surname: '', aliases: [], changed: 0 });

const handIn = {
  run: v.string(),
  set: v.string(),
  marks: v.string(),
  received: v.number(),
  sender: v.optional(v.string()),
  try: v.optional(v.number()),
};

const aPupil = v.object({
  id: v.string(),
  name: text,
  surname: text,
  aliases: listOf(v.string()),
  formerSeats: v.optional(v.array(v.string())),
  changed: never,
});

const aClass = v.pipe(
  v.object({
    id: text,
    name: text,
    hasList: off,
    isBySurname: off,
    changed: never,
    pupils: listOf(aPupil),
    attempts: listOf(v.object({ ...handIn, pupil: v.string(), changed: never, isPartner: v.optional(v.boolean()) })),
  }),
  v.transform(({ pupils, attempts, ...rest }): Class => {
    // A pupil whose entry did not read keeps their results.
    const lost = new Set(attempts.map(({ pupil }) => pupil));
    for (const { id } of pupils) lost.delete(id);
    return { ...rest, pupils: [...pupils, ...[...lost].map((id) => pupilOf(id))], attempts: inOrder(attempts) };
  }),
);

const row = v.object({ id: v.string(), set: v.string(), name: v.fallback(v.string(), ''), marks: v.string() });

/**
 * Version 1 had rows with names. A name makes the same id on every device, so that old backups join up, and a second
 * row of that name in one assignment makes a second pupil. A written name sorts last, and so wins a merge.
 */
function pupilsOf(rows: readonly v.InferOutput<typeof row>[]): Pick<Class, 'pupils' | 'attempts'> {
  const [pupils, seen] = [new Map<string, Pupil>(), new Set<string>()];
  const attempts = rows.map(({ id: run, set, name, marks }, place): Attempt => {
    const stem = `${isWritten(name) ? 'n' : '0'}${hashOf(foldName(name) || name).toString(36)}`;
    let pupil = name.trim() ? stem : `-${run}`;
    for (let count = 2; seen.has(`${pupil} ${set}`); count++) pupil = `${stem}-${count}`;
    seen.add(`${pupil} ${set}`);
    if (!pupils.has(pupil)) pupils.set(pupil, pupilOf(pupil, name));
    return { run, set, marks, pupil, received: place + 1, changed: 0 };
  });
  return { pupils: [...pupils.values()], attempts };
}

/** Migrates one of `all` the classes of version 1, whose first was the one in use. */
const fromRows =
  (all: unknown) =>
  (older: unknown): unknown => {
    if (!isStored(older)) return older;
    const read = [older.rows ?? []].flat().map((entry) => v.safeParse(row, entry));
    const { pupils, attempts } = pupilsOf(read.flatMap((each) => (each.success ? each.output : [])));
    const changed = Number(older === [all].flat().find(isStored));
    // What does not read is passed on, for the schema to refuse.
    const damage = read.flatMap(({ success }) => (success ? [] : [null]));
    return { id: older.id, name: older.name, changed, pupils, attempts: [...attempts, ...damage] };
  };

/** Version 2 had each assignment once, and for each attempt a line of its run, marks, pupil and times in base 36. */
function fromLines(older: unknown): unknown {
  if (!isStored(older) || !('assignments' in older)) return older;
  const attempts = [older.assignments].flat().flatMap((assignment) => {
    if (!isStored(assignment)) return [null];
    return [assignment.attempts ?? []].flat().map((line) => {
      const [, run, marks, pupil, ...times] = /^(\S+) (\S*) (\S+) ([\da-z]+)(?: ([\da-z]+))?$/.exec(String(line)) ?? [];
      const [received, changed] = times.map((time = '0') => parseInt(time, 36));
      return { run, set: assignment.set, marks, pupil, received, changed };
    });
  });
  return { ...older, attempts };
}

export const classesFormat: Format<Classes> = {
  name: 'class',
  predecessors: [{ name: 'classes' }],
  owner: 'teacher',
  schema: v.object({
    classes: listOf(aClass),
    waiting: listOf(v.object({ ...handIn, name: text, context: v.optional(v.string()) })),
  }),
  migrations: [
    (older) => ({ ...older, classes: eachOf(older.classes, fromRows(older.classes)) }),
    (older) => ({ ...older, classes: eachOf(older.classes, fromLines) }),
  ],
  merge: joinClasses,
};
