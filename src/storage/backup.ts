// The backup file. Its format is permanent: see docs/reference.md.
import * as v from 'valibot';
import { readAside } from './aside';
import type { Damaged } from './aside';
import { damageNotSetAside } from './held';
import { CLASS_KEY, MARK } from './keys';
import { LONGEST_NICKNAME, everyone, shelfOf, withOwnPictures } from './learners';
import { markLearner, playingId } from './playing';
import { learnerFields } from './records/device';
import type { Learner } from './records/device';
import { runs } from './records/runs';
import { readShelf, readerOf, withoutClasses } from './shelf';
import type { Shelf } from './shelf';
import { askToPersist, parseStored } from './webStorage';
import type { Stored } from './webStorage';

const FORMAT = 'last-stone-backup';
/** Goes up whenever any record's version does. */
const VERSION = 4;
/** Room for 40 learners and over 100,000 results. */
export const MOST_MEGABYTES = 50;

export interface Backup {
  readonly isShared: boolean;
  readonly learners: readonly (Learner & { readonly records: Shelf })[];
  readonly device: Shelf;
  readonly teacher: Shelf;
  readonly aside: readonly Damaged[];
  /** The device had classes, or may have had, and the file does not. */
  readonly lacksClasses?: boolean;
  /** Learners whose entry in the file does not read. */
  readonly lost?: readonly Damaged[];
}

const shelf = v.record(v.pipe(v.string(), v.regex(/^[a-z-]+(\/[\w-]*)?$/)), v.unknown());
const learnerSchema = v.object({ ...learnerFields, records: shelf });
const schema = v.object({
  isShared: v.boolean(),
  learners: v.array(v.unknown()),
  device: shelf,
  teacher: shelf,
  lacksClasses: v.optional(v.boolean()),
  aside: v.optional(v.array(v.object({ key: v.string(), text: v.string() })), []),
});

/** All that `localStorage` holds, with what this page could not save, and these classes. */
export function writeBackup(classes?: Stored | 'withheld'): string {
  askToPersist();
  markLearner();
  const lacksClasses = classes === 'withheld' || undefined;
  const learners = withOwnPictures(everyone()).map((learner) => ({ ...learner, records: shelfOf(learner) }));
  const device = readShelf({ owner: 'device' });
  const teacher = { ...withoutClasses(readShelf({ owner: 'teacher' })), class: lacksClasses ? undefined : classes };
  // The shelves come first, since reading them finds the damage.
  const aside = [...readAside(), ...damageNotSetAside()].filter(
    ({ key }) => !lacksClasses || !key.startsWith(CLASS_KEY),
  );
  const backup: Backup = { isShared: playingId() !== undefined, learners, device, teacher, lacksClasses, aside };
  return JSON.stringify({ format: FORMAT, version: VERSION, ...backup });
}

export type BadFile = 'tooBig' | 'notOurs' | 'cut' | 'damaged' | 'newer';

/** Someone who was alone on their device has no picture and no name, but may have signed a result card. */
function asSigned(learner: Backup['learners'][number]): Backup['learners'][number] {
  const signed = readerOf(learner.records)(runs).runs.find(({ name }) => name.trim());
  return { ...learner, picture: '', name: signed?.name.trim().slice(0, LONGEST_NICKNAME) ?? '' };
}

export async function readBackup(file: Blob): Promise<Backup | BadFile> {
  if (file.size > MOST_MEGABYTES * 1_000_000) return 'tooBig';
  const text = await file.text();
  const stored = parseStored(text);
  if (!stored) return text.slice(0, 60).includes(FORMAT) ? 'cut' : 'notOurs';
  if (stored.format !== FORMAT) return 'notOurs';
  if (Number(stored.version) > VERSION) return 'newer';
  const parsed = v.safeParse(schema, stored);
  if (!parsed.success) return 'damaged';
  const { isShared, learners: entries } = parsed.output;
  const read = entries.map((entry) => v.safeParse(learnerSchema, entry));
  const learners = read.flatMap((each) => (each.success ? [each.output] : []));
  const lost = entries
    .filter((_, place) => !read[place].success)
    .map((entry) => ({ key: MARK, text: JSON.stringify(entry) }));
  if (lost.length > 0 && learners.length === 0) return 'damaged';
  return { ...parsed.output, lost, learners: isShared ? learners : learners.map(asSigned) };
}
