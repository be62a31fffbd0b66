// A class as it is stored: each assignment once, and a short line for each attempt at it. See docs/reference.md.
import * as v from 'valibot';
import { hashOf } from '../../content/hash';
import { foldName, isWritten } from '../names';
import { isStored } from '../webStorage';
import type { Stored } from '../webStorage';
import type { Attempt, Class, Pupil } from './classes';
import { listOf } from './lists';

const [text, off, never] = [v.optional(v.string(), ''), v.optional(v.boolean(), false), v.optional(v.number(), 0)];

const packAttempt = ({ run, marks, pupil, received, changed }: Attempt): string =>
  [run, marks, pupil, received.toString(36), ...(changed ? [changed.toString(36)] : [])].join(' ');

function unpackAttempt(set: string, line: string): Attempt {
  const [run, marks, pupil, received, changed = '0'] = line.split(' ');
  return { run, set, marks, pupil, received: parseInt(received, 36), changed: parseInt(changed, 36) };
}

export function packClass({ attempts, ...rest }: Class): Stored & { readonly assignments: readonly unknown[] } {
  const lines = new Map(attempts.map(({ set }): [string, string[]] => [set, []]));
  for (const attempt of attempts) lines.get(attempt.set)?.push(packAttempt(attempt));
  return { ...rest, assignments: [...lines].map(([set, own]) => ({ set, attempts: own })) };
}

const pupilOf = (id: string, name = ''): Pupil => ({ id, name, surname: '', aliases: [], changed: 0 });

export const aClass = v.pipe(
  v.object({
    id: text,
    name: text,
    hasList: off,
    isBySurname: off,
    changed: never,
    pupils: listOf(
      v.object({ id: v.string(), name: text, surname: text, aliases: listOf(v.string()), changed: never }),
    ),
    assignments: listOf(
      v.object({ set: v.string(), attempts: listOf(v.pipe(v.string(), v.regex(/^\S+ \S* \S+( [\da-z]+){1,2}$/))) }),
    ),
  }),
  v.transform(({ assignments, pupils, ...rest }): Class => {
    const attempts = assignments.flatMap(({ set, attempts: lines }) => lines.map((line) => unpackAttempt(set, line)));
    // A pupil whose entry did not read keeps their results.
    const lost = new Set(attempts.map(({ pupil }) => pupil));
    for (const { id } of pupils) lost.delete(id);
    return {
      ...rest,
      pupils: [...pupils, ...[...lost].map((id) => pupilOf(id))],
      attempts: attempts.sort((one, other) => one.received - other.received),
    };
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
export const fromRows =
  (all: unknown) =>
  (older: unknown): unknown => {
    if (!isStored(older)) return older;
    const read = [older.rows ?? []].flat().map((entry) => v.safeParse(row, entry));
    const rows = read.flatMap((each) => (each.success ? each.output : []));
    const changed = Number(older === [all].flat().find(isStored));
    const packed = packClass({ id: '', name: '', hasList: false, isBySurname: false, changed, ...pupilsOf(rows) });
    // What does not read is passed on, for the schema to refuse.
    const damage = read.flatMap(({ success }) => (success ? [] : [null]));
    return { ...packed, id: older.id, name: older.name, assignments: [...packed.assignments, ...damage] };
  };
