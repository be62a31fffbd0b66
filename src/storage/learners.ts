// Who shares this device. Someone alone has no roster, and their records are under keys with no id.
import { announceChange } from './changes';
import { versionIn } from './format';
import { release } from './held';
import { newId } from './ids';
import { FIRST_PREFIX, MARK, RETIRED, learnerIdsInKeys } from './keys';
import { isWritten } from './names';
import { currentLearner, noteErasure, playingId } from './playing';
import type { Learner } from './records/device';
import { formatsOf, records } from './registry';
import { keysOfShelf, readShelf } from './shelf';
import type { Shelf } from './shelf';
import { parseStored, readText, removing, writeAll } from './webStorage';

export const LONGEST_NICKNAME = 20;

/** One for each learner. All are old enough for an old tablet's font. */
export const PICTURES = [...'🐢🐰🐼🐯🐸🐵🐨🐷🐶🐱🐭🐻🐧🐤🐙🐬🐳🐠🐞🐝🐌🐘🐴🐮🌻🌵🌈🌙🍎🍉🍓🍄🚀🚂🚲🎈🎸🎨🏀👑'];
export const MOST_LEARNERS = PICTURES.length;

export const ALONE = { owner: 'learner' } as const;

export const labelOf = ({ name, picture }: Learner): string => name || picture;

/** What they have typed for a name, which a picture is not. */
export const typedNameOf = ({ name }: Learner): string => (isWritten(name) ? name : '');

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

/** Of whoever is playing, alone or not. */
export const learnerId = (): string => playingId() ?? currentLearner() ?? (unmarkedId ??= newId());

/** Whoever has been alone here, with no picture yet. Nobody, if nothing is saved. */
export function loneLearner(): Learner | undefined {
  if (playingId() || Object.keys(readShelf(ALONE)).length === 0) return undefined;
  return { id: learnerId(), name: '', picture: '' };
}

export const everyone = (): Learner[] => [loneLearner() ?? [], sharers()].flat();

export const shelfOf = ({ id }: Pick<Learner, 'id'>): Shelf =>
  readShelf(id === loneLearner()?.id ? ALONE : { owner: 'learner', id });

/** Clears the lone learner's records and the device's settings. Classes, and text that was set aside, stay. */
export function eraseProgress(): void {
  const holders = [ALONE, { owner: 'device' } as const];
  // A key of the first release that a later one has taken over is not ours to clear.
  const isOurs = (key: string): boolean =>
    !key.startsWith(FIRST_PREFIX) || readText(key) === RETIRED || versionIn(parseStored(readText(key))) === 1;
  writeAll(removing([...holders.flatMap(keysOfShelf).filter(isOurs), MARK]));
  holders.flatMap(({ owner }) => formatsOf(owner)).forEach((format) => release(format));
  noteErasure();
  announceChange();
}
