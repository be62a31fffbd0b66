// Merges a backup into what is on this device.
import { settingAside } from './aside';
import type { Damaged } from './aside';
import type { Backup } from './backup';
import { changeClassroom, withClasses } from './classes/database';
import { classesFormat } from './classes/format';
import type { Classes, Classroom } from './classes/types';
import { open, pack } from './format';
import type { Format } from './format';
import { damageNotSetAside } from './held';
import { MARK, keyOf, prefixOf } from './keys';
import type { Holder } from './keys';
import { MOST_LEARNERS, everyone, loneLearner, sharers, shelfOf } from './learners';
import { playingId } from './playing';
import { aliases } from './records/device';
import type { Learner } from './records/device';
import { byId, joinBy } from './records/lists';
import { commit, sharing } from './sharing';
import {
  formatsOnShelf,
  hasNewer,
  mergeShelves,
  readShelf,
  readerOf,
  repairsDue,
  storedOn,
  withoutClasses,
  writingShelf,
} from './shelf';
import type { Shelf } from './shelf';
import { askToPersist } from './webStorage';
import type { Writes } from './webStorage';

/** For a learner in the backup, the id of the one here whom they join. Otherwise they go by their own id. */
export type Joins = Readonly<Record<string, string | undefined>>;

export type NotRestored = 'newer' | 'newerHere' | 'tooMany' | 'noRoom';

interface Move {
  readonly holder: Holder;
  readonly here: Shelf;
  /** Two learners of a backup may join the same one. */
  readonly brought: readonly Shelf[];
}

/** The records of a backup that do not read whole. */
export function damageIn({ learners, device, teacher, lost = [] }: Backup): Damaged[] {
  const shelves: [Holder, Shelf][] = [
    ...learners.map(({ id, records }): [Holder, Shelf] => [{ owner: 'learner', id }, records]),
    [{ owner: 'device' }, device],
    [{ owner: 'teacher' }, teacher],
  ];
  const inRecords = shelves.flatMap(([{ owner, id }, shelf]) =>
    [...formatsOnShelf(owner), ...(owner === 'teacher' ? [classesFormat] : [])].flatMap((format: Format) =>
      storedOn(shelf, format)
        .filter((stored) => !open(format, stored, readerOf(shelf)).isWhole)
        .map((stored) => ({ key: keyOf(format, id), text: JSON.stringify(stored) })),
    ),
  );
  return [...lost, ...inRecords];
}

/** Those whom the reader joined to someone here at an earlier restore. */
export function earlierJoins({ learners }: Backup): Joins {
  const here = everyone();
  const pairs = here.flatMap((learner) => readerOf(shelfOf(learner))(aliases).ids.map((alias) => [alias, learner.id]));
  return Object.fromEntries(
    pairs.filter(([alias]) => learners.some(({ id }) => id === alias) && here.every(({ id }) => id !== alias)),
  );
}

function versionClash({ holder, here, brought }: Move): NotRestored | undefined {
  const formats = formatsOnShelf(holder.owner).filter((format) =>
    brought.some((shelf) => storedOn(shelf, format).length > 0),
  );
  if (formats.some((format) => brought.some((shelf) => hasNewer(shelf, format)))) return 'newer';
  return formats.some((format) => hasNewer(here, format)) ? 'newerHere' : undefined;
}

const merging = ({ holder, here, brought }: Move): Writes =>
  writingShelf(
    holder,
    brought.reduce((merged, shelf) => mergeShelves(holder.owner, merged, shelf), here),
  );

/** The roster and the mark, once these are the learners. One person's backup leaves a device unshared. */
function seating(all: readonly Learner[], isShared: boolean): Writes {
  if (all.length === 0) return {};
  // With the backup's id, the next backup of the same person is known for theirs.
  return isShared ? sharing(all, playingId() ?? all[0].id) : { [MARK]: all[0].id };
}

/** What a restore writes to `localStorage`, or why it cannot. */
function writesFor(backup: Backup, joins: Joins): Writes | NotRestored {
  const here = everyone();
  const brought = backup.learners.flatMap((learner) => {
    const id = joins[learner.id] ?? learner.id;
    const alias = { ...learner, id, records: { [aliases.name]: pack(aliases, { ids: [learner.id] }) } };
    return id === learner.id ? learner : [{ ...learner, id }, alias];
  });
  const isShared = backup.isShared || sharers().length > 0 || new Set([...here, ...brought].map(byId)).size > 1;
  // The lone learner has no name or picture, and takes those in the backup.
  const all = joinBy<Learner>(here, brought, byId, (known, other) => (known.id === loneLearner()?.id ? other : known));
  if (all.length > MOST_LEARNERS) return 'tooMany';

  const moves: Move[] = [
    ...[...new Set(brought.map(byId))].map((id) => ({
      holder: { owner: 'learner' as const, id: isShared ? id : undefined },
      here: shelfOf({ id }),
      brought: brought.filter((learner) => learner.id === id).map(({ records }) => records),
    })),
    ...(['device', 'teacher'] as const).map((owner) => ({
      holder: { owner },
      here: withoutClasses(readShelf({ owner })),
      brought: [withoutClasses(backup[owner])],
    })),
  ];
  const clash = moves.map(versionClash).find(Boolean);
  if (clash) return clash;

  // A merge writes a holder's whole shelf, so nothing else may add a game to it that the merge has dropped.
  const isMerged = (key: string): boolean => moves.some(({ holder }) => holder.id && key.startsWith(prefixOf(holder)));
  const seated = Object.entries(seating(all, isShared)).filter(([key]) => !isMerged(key));
  const writes = [
    ...moves.map(({ holder }) => repairsDue(holder)),
    settingAside([...damageNotSetAside(), ...backup.aside, ...damageIn(backup)]),
    Object.fromEntries(seated),
    ...moves.map(merging),
  ];
  return Object.assign({}, ...writes);
}

/** Absent if it has none. */
export function classesOf({ teacher }: Backup): Classes | undefined {
  const { classes, waiting } = readerOf(teacher)(classesFormat);
  return classes.length + waiting.length > 0 ? { classes, waiting } : undefined;
}

/** Resolves to the way to take them out again. */
async function restoreClasses(brought?: Classes): Promise<() => Promise<unknown>> {
  let before: Classroom;
  const after = brought && (await changeClassroom((data) => withClasses((before = data), brought)));
  return async () => after && changeClassroom((data) => (data.revision === after.revision ? before : data));
}

/** Merges all of a backup, or says why it changed nothing. */
export async function restore(backup: Backup, joins: Joins = {}): Promise<NotRestored | undefined> {
  const refusal = hasNewer(backup.teacher, classesFormat) ? 'newer' : writesFor(backup, joins);
  if (typeof refusal === 'string') return refusal;
  askToPersist();
  const undo = await restoreClasses(classesOf(backup)).catch(() => undefined);
  if (!undo) return 'noRoom';
  // Worked out afresh, since another tab may have saved something during the transaction.
  const writes = writesFor(backup, joins);
  if (typeof writes !== 'string' && commit(writes)) return undefined;
  await undo();
  return typeof writes === 'string' ? writes : 'noRoom';
}
