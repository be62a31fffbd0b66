// Ways to take less room.
import { asideKeys } from './aside';
import { announceChange } from './changes';
import { hold, release, save, saveAgain } from './held';
import { allKeysOf, learnerIdsInKeys } from './keys';
import { awaitsMigration } from './load';
import { packGame } from './records/gamePacking';
import { games } from './records/games';
import { reviews } from './records/reviews';
import { formatsOf } from './registry';
import { formatStored, readText, removing, writeAll } from './webStorage';

/** The lone learner has no id. */
const learnerIds = (): (string | undefined)[] => [undefined, ...learnerIdsInKeys()];

/** Brings each learner who has older records up to date, without waiting for their turn at the device. */
export function migrateEveryone(): void {
  const formats = formatsOf('learner');
  const due = learnerIds().filter((id) => formats.some((format) => awaitsMigration(format, id)));
  for (const id of due) formats.forEach((format) => hold(format, id));
}

export const DELETABLE = ['reviews', 'finishedGames', 'aside'] as const;
export type Deletable = (typeof DELETABLE)[number];

interface Deleting {
  /** Of everyone on this device. */
  entries(): readonly unknown[];
  remove(): void;
}

const DELETING: Record<Deletable, Deleting> = {
  reviews: {
    entries: () => learnerIds().flatMap((id) => hold(reviews, id).data?.reviews ?? []),
    remove() {
      for (const id of learnerIds().filter((each) => hold(reviews, each).data)) {
        writeAll(removing(allKeysOf(reviews, id)));
        release(reviews, id);
      }
    },
  },
  finishedGames: {
    entries: () =>
      learnerIds()
        .flatMap((id) => hold(games, id).data?.games ?? [])
        .filter(({ isFinished }) => isFinished)
        .map(packGame),
    remove() {
      for (const id of learnerIds()) {
        if (hold(games, id).data)
          save(games, id, (data) => ({ ...data, games: data.games.filter(({ isFinished }) => !isFinished) }));
      }
    },
  },
  aside: {
    entries: () => asideKeys().map((key) => readText(key)),
    remove: () => writeAll(removing(asideKeys())),
  },
};

export function sizeOf(kind: Deletable): { count: number; bytes: number } {
  const entries = DELETING[kind].entries();
  return { count: entries.length, bytes: formatStored(entries).length };
}

/** Deletes these, and then saves what had found no room. */
export function makeRoom(kinds: readonly Deletable[]): void {
  kinds.forEach((kind) => DELETING[kind].remove());
  saveAgain();
  announceChange();
}
