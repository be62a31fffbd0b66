// The backup file. Its format is permanent: see docs/reference.md.
import * as v from 'valibot';
import { readAside } from './aside';
import type { Damaged } from './aside';
import { damageNotSetAside } from './held';
import { everyone, shelfOf, withOwnPictures } from './learners';
import { markLearner, playingId } from './playing';
import { learnerFields } from './records/device';
import type { Learner } from './records/device';
import { readShelf } from './shelf';
import type { Shelf } from './shelf';
import { askToPersist, parseStored } from './webStorage';

const FORMAT = 'last-stone-backup';
/** Goes up whenever any record's version does. */
const VERSION = 2;
/** More than a browser lets one site store. */
export const MOST_MEGABYTES = 10;

export interface Backup {
  readonly isShared: boolean;
  readonly learners: readonly (Learner & { readonly records: Shelf })[];
  readonly device: Shelf;
  readonly teacher: Shelf;
  readonly aside: readonly Damaged[];
}

const shelf = v.record(v.pipe(v.string(), v.regex(/^[a-z-]+$/)), v.unknown());
const schema = v.object({
  isShared: v.boolean(),
  learners: v.array(v.object({ ...learnerFields, records: shelf })),
  device: shelf,
  teacher: shelf,
  aside: v.optional(v.array(v.object({ key: v.string(), text: v.string() })), []),
});

/** Everything on this device, with what this page could not save. */
export function writeBackup(): string {
  askToPersist();
  markLearner();
  const learners = withOwnPictures(everyone()).map((learner) => ({ ...learner, records: shelfOf(learner) }));
  const [device, teacher] = [readShelf({ owner: 'device' }), readShelf({ owner: 'teacher' })];
  // The shelves come first, since reading them finds the damage.
  const aside = [...readAside(), ...damageNotSetAside()];
  const backup: Backup = { isShared: playingId() !== undefined, learners, device, teacher, aside };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

export type BadFile = 'tooBig' | 'notOurs' | 'cut' | 'damaged' | 'newer';

export async function readBackup(file: Blob): Promise<Backup | BadFile> {
  if (file.size > MOST_MEGABYTES * 1_000_000) return 'tooBig';
  const text = await file.text();
  const stored = parseStored(text);
  if (!stored) return text.slice(0, 60).includes(FORMAT) ? 'cut' : 'notOurs';
  if (stored.format !== FORMAT) return 'notOurs';
  if (Number(stored.version) > VERSION) return 'newer';
  const parsed = v.safeParse(schema, stored);
  return parsed.success ? parsed.output : 'damaged';
}
