// The backup file. Its format is permanent: see docs/reference.md.
import { askToPersist, writeAll } from '../browser/keeping';
import type { Writes } from '../browser/keeping';
import { keysOfLearner, markLearner, playingId } from './playing';
import { array, boolean, number, object } from '../browser/shapes';
import { PREFIX, parseObject, readText } from './webStorage';
import { isFields, merge } from '../components/learners/merge';
import {
  MOST_LEARNERS,
  PICTURES,
  freePicture,
  learnerFields,
  loneLearner,
  movingIn,
  playingWrite,
  roster,
  rosterWrite,
} from './learners';
import type { Learner } from './learners';
import { loneRecords, plainKey, plainRecords, recordsUnder } from '../components/learners/stored';
import type { Keys } from '../components/learners/stored';

const FORMAT = 'last-stone-backup';
/** Goes up whenever any record's version does. */
const VERSION = 1;
/** More than a browser lets one site store. */
export const MOST_MEGABYTES = 10;
const TEACHER = `${PREFIX}teacher:`;

type Records = Readonly<Record<string, { readonly version: number }>>;

interface Backup {
  readonly isShared: boolean;
  readonly learners: readonly (Learner & { readonly records: Records })[];
  readonly device: Records;
  readonly teacher: Records;
}

export type Refusal = 'tooBig' | 'notOurs' | 'cut' | 'damaged' | 'newer' | 'tooMany' | 'noRoom';

const isRecord = object({ version: number });
const isRecords = (value: unknown): value is Records =>
  isFields(value) && Object.entries(value).every(([name, record]) => /^[a-z-]+$/.test(name) && isRecord(record));
const isBackup = object<Backup>({
  isShared: boolean,
  learners: array(object({ ...learnerFields, records: isRecords })),
  device: isRecords,
  teacher: isRecords,
});

/** The roster is in a backup as its learners. */
const read = (keys: Keys): Records =>
  Object.fromEntries(
    Object.entries(keys).flatMap(([name, key]) => {
      const record = parseObject(readText(key));
      return name !== 'learners' && isRecord(record) ? [[name, record]] : [];
    }),
  );

const recordsOf = ({ id }: Learner): Records => read(playingId() ? recordsUnder(keysOfLearner(id)) : loneRecords());

export function writeBackup(): string {
  askToPersist();
  markLearner();
  const learners = [...loneLearner(PICTURES[0]), ...roster.read().learners];
  const backup: Backup = {
    isShared: playingId() !== undefined,
    learners: learners.map((learner) => ({ ...learner, records: recordsOf(learner) })),
    device: read(plainRecords('device')),
    teacher: read(recordsUnder(TEACHER)),
  };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

function parseBackup(text: string): Backup | Refusal {
  const parsed = parseObject(text);
  if (!parsed) return text.slice(0, 60).includes(FORMAT) ? 'cut' : 'notOurs';
  if (parsed.format !== FORMAT) return 'notOurs';
  if (Number(parsed.version) > VERSION) return 'newer';
  return isBackup(parsed) ? parsed : 'damaged';
}

const merging = (here: Records, brought: Records, keyOf: (name: string, version: number) => string): Writes =>
  Object.fromEntries(
    Object.entries(brought).map(([name, record]) => {
      const version = Math.max(record.version, here[name]?.version ?? 1);
      return [keyOf(name, version), JSON.stringify(merge(here[name], record))];
    }),
  );

/** One person's backup, on a device that one person uses, is that person's. */
function mergeLearners({ isShared, learners: brought }: Backup): Writes | 'tooMany' {
  if (brought.length === 0) return {};
  if (!isShared && !playingId())
    return merging(read(loneRecords()), brought[0].records, (name, version) => plainKey('learner', name, version));

  const lone = loneLearner(freePicture(brought)).map((first) => brought.find(({ id }) => id === first.id) ?? first);
  const here = [...lone, ...roster.read().learners];
  const all: Learner[] = [];
  for (const { id, name, picture } of [...here, ...brought]) {
    const isTaken = all.some((other) => other.picture === picture);
    if (all.every((other) => other.id !== id))
      // Someone known by their picture alone keeps it, as their name.
      all.push(
        isTaken ? { id, name: name || picture, picture: freePicture([...all, ...brought]) } : { id, name, picture },
      );
  }
  if (all.length > MOST_LEARNERS) return 'tooMany';
  const records = brought.map((learner) => {
    const saved = here.some(({ id }) => id === learner.id) ? recordsOf(learner) : {};
    return merging(saved, learner.records, (name) => keysOfLearner(learner.id) + name);
  });
  return Object.assign({}, ...lone.map(movingIn), ...records, rosterWrite(all), playingWrite(playingId() ?? all[0].id));
}

/** Merges a file into what is here, or says why it changed nothing. */
export async function restoreBackup(file: Blob): Promise<Refusal | undefined> {
  if (file.size > MOST_MEGABYTES * 1_000_000) return 'tooBig';
  const backup = parseBackup(await file.text());
  if (typeof backup === 'string') return backup;
  const learners = mergeLearners(backup);
  if (typeof learners === 'string') return learners;
  askToPersist();
  const isWritten = writeAll({
    ...merging(read(plainRecords('device')), backup.device, (name, version) => plainKey('device', name, version)),
    ...merging(read(recordsUnder(TEACHER)), backup.teacher, (name) => TEACHER + name),
    ...learners,
  });
  return isWritten ? undefined : 'noRoom';
}
