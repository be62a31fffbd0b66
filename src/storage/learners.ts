// Who shares this device. Someone alone has no roster, and their records are under keys with no id.
import { announceChange } from './changes';
import { pack, versionIn } from './format';
import { hold, release, saveAgain } from './held';
import { FIRST_PREFIX, MARK, PLAYING, keysOf, learnerIdsInKeys } from './keys';
import { announceErased, currentLearner, playingId } from './playing';
import { roster } from './records/device';
import type { Learner } from './records/device';
import { formatsOf, records } from './registry';
import { keysOfShelf, readShelf, repairsDue, writingShelf } from './shelf';
import type { Shelf } from './shelf';
import { askToPersist, formatStored, parseStored, readText, removing, writeAll } from './webStorage';
import type { Writes } from './webStorage';

export const LONGEST_NICKNAME = 20;

/** One for each learner. All are old enough for an old tablet's font. */
export const PICTURES = [...'🐢🐰🐼🐯🐸🐵🐨🐷🐶🐱🐭🐻🐧🐤🐙🐬🐳🐠🐞🐝🐌🐘🐴🐮🌻🌵🌈🌙🍎🍉🍓🍄🚀🚂🚲🎈🎸🎨🏀👑'];
export const MOST_LEARNERS = PICTURES.length;

const ALONE = { owner: 'learner' } as const;

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('');

export const labelOf = ({ name, picture }: Learner): string => name || picture;

export const freePictures = (learners: readonly Learner[]): string[] =>
  PICTURES.filter((picture) => learners.every((learner) => learner.picture !== picture));

/** Gives everyone a picture of their own. Someone known only by a picture that is taken has it as their name. */
export function withOwnPictures(learners: readonly Learner[]): Learner[] {
  const free = freePictures(learners);
  return learners.map(({ id, name, picture }, place) => {
    const isOwn = picture !== '' && learners.findIndex((other) => other.picture === picture) === place;
    return isOwn ? { id, name, picture } : { id, name: name || picture, picture: free.shift() ?? PICTURES[0] };
  });
}

/** The roster, and anyone whom a damaged roster has lost but whose records are still here. */
export function sharers(): Learner[] {
  const listed = records.roster.read().learners;
  const lost = [...new Set([...learnerIdsInKeys().sort(), playingId() ?? []].flat())].filter((id) =>
    listed.every((learner) => learner.id !== id),
  );
  return withOwnPictures([...listed, ...lost.map((id) => ({ id, name: '', picture: '' }))]);
}

export const whoIsPlaying = (): Learner | undefined =>
  playingId() ? sharers().find(({ id }) => id === playingId()) : undefined;

/** For someone whose records date from before there was a mark. */
let unmarkedId: string | undefined;

/** Whoever has been alone here, with no picture yet. Nobody, if nothing is saved. */
export function loneLearner(): Learner | undefined {
  if (playingId() || Object.keys(readShelf(ALONE)).length === 0) return undefined;
  return { id: currentLearner() ?? (unmarkedId ??= newId()), name: '', picture: '' };
}

export const everyone = (): Learner[] => [loneLearner() ?? [], sharers()].flat();

export const shelfOf = ({ id }: Pick<Learner, 'id'>): Shelf =>
  readShelf(id === loneLearner()?.id ? ALONE : { owner: 'learner', id });

/** Makes the device shared, with these learners. The lone learner's records move to where no older tab clears them. */
export function sharing(learners: readonly Learner[], playing: string): Writes {
  const lone = loneLearner();
  const movingIn = lone && {
    ...repairsDue(ALONE),
    ...removing(keysOfShelf(ALONE)),
    ...writingShelf({ owner: 'learner', id: lone.id }, readShelf(ALONE)),
  };
  const { repairs, isNewer } = hold(roster);
  const text = formatStored(pack(roster, { learners: withOwnPictures(learners) }));
  // The mark goes last: other tabs start over when it changes.
  return {
    ...movingIn,
    ...repairs,
    ...(!isNewer && { [keysOf(roster).own]: text }),
    [PLAYING]: playing,
    [MARK]: playing,
  };
}

/** Makes every change or none, and tells the page. Returns whether they were made. */
export function commit(writes: Writes): boolean {
  const isSaved = writeAll(writes) === 'saved';
  // What was held for the lone learner has moved with the rest.
  if (isSaved && playingId()) formatsOf('learner').forEach((format) => release(format));
  if (isSaved) saveAgain();
  announceChange();
  return isSaved;
}

/** Returns whether there was room. */
export const choose = (id: string): boolean =>
  commit(playingId() ? { [PLAYING]: id, [MARK]: id } : sharing(everyone(), id));

/** Adds a learner, who is then playing. `loneName` is for whoever has been alone. Returns whether there was room. */
export function addLearner(learner: Learner, loneName = ''): boolean {
  askToPersist();
  const lone = loneLearner();
  return commit(sharing([...(lone ? [{ ...lone, name: loneName }] : []), ...sharers(), learner], learner.id));
}

export function changeLearner(changed: Learner): void {
  const learners = sharers().map((each) => (each.id === changed.id ? changed : each));
  records.roster.update(() => ({ learners }));
}

export function removeLearner(id: string): void {
  const others = sharers().filter((learner) => learner.id !== id);
  const next = playingId() === id ? others.at(0)?.id : playingId();
  formatsOf('learner').forEach((format) => release(format, id));
  commit({
    ...(next ? sharing(others, next) : removing([keysOf(roster).own, PLAYING, MARK])),
    ...removing(keysOfShelf({ owner: 'learner', id })),
  });
}

/** Clears the lone learner's records and the device's settings. Classes, and text that was set aside, stay. */
export function eraseProgress(): void {
  const holders = [ALONE, { owner: 'device' } as const];
  // A key of the first release that a later one has taken over is not ours to clear.
  const isOurs = (key: string): boolean => !key.startsWith(FIRST_PREFIX) || versionIn(parseStored(readText(key))) === 1;
  writeAll(removing([...holders.flatMap(keysOfShelf).filter(isOurs), MARK]));
  holders.flatMap(({ owner }) => formatsOf(owner)).forEach((format) => release(format));
  announceErased();
  announceChange();
}
