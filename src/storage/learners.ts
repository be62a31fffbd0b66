// Who shares this device. Someone alone has no roster, and their records are under plain keys.
import { askToPersist, writeAll } from '../browser/keeping';
import type { Writes } from '../browser/keeping';
import { MARK, PLAYING, currentLearner, keysOfLearner, playingId } from './playing';
import { savedRecord } from './savedRecord';
import { array, object, string } from '../browser/shapes';
import { PREFIX, ourKeys, readText } from './webStorage';
import { loneKeys, loneRecords } from '../components/learners/stored';

export interface Learner {
  readonly id: string;
  readonly picture: string;
  /** May be empty. */
  readonly name: string;
}

export const LONGEST_NICKNAME = 20;

/** One for each learner. All are old enough for an old tablet's font. */
export const PICTURES = [...'🐢🐰🐼🐯🐸🐵🐨🐷🐶🐱🐭🐻🐧🐤🐙🐬🐳🐠🐞🐝🐌🐘🐴🐮🌻🌵🌈🌙🍎🍉🍓🍄🚀🚂🚲🎈🎸🎨🏀👑'];
export const MOST_LEARNERS = PICTURES.length;

export const learnerFields = {
  id: (id: unknown): id is string => string(id) && /^\w+$/.test(id),
  picture: string,
  name: string,
};

export const roster = savedRecord<{ learners: readonly Learner[] }>({
  name: 'learners',
  owner: 'device',
  fields: { learners: array(object(learnerFields)) },
  empty: { learners: [] },
});

export const rosterWrite = (learners: readonly Learner[]): Writes => ({
  [`${PREFIX}device:learners`]: learners.length > 0 ? JSON.stringify({ learners, version: 1 }) : undefined,
});

export const whoIsPlaying = (): Learner | undefined => roster.read().learners.find(({ id }) => id === playingId());

export const labelOf = ({ name, picture }: Learner): string => name || picture;

export const freePicture = (learners: readonly Learner[]): string =>
  PICTURES.find((picture) => learners.every((learner) => learner.picture !== picture)) ?? PICTURES[0];

/** Drawn by chance, so that nameless pupils on different tablets seldom look alike in their teacher's grid. */
export function anyFreePicture(learners: readonly Learner[]): string {
  const free = PICTURES.filter((picture) => learners.every((learner) => learner.picture !== picture));
  return free[Math.floor(Math.random() * free.length)];
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('');

/** The mark goes last: other tabs start over when it changes. */
export const playingWrite = (id?: string): Writes => ({ [PLAYING]: id, [MARK]: id });

export const choose = (id: string): boolean => writeAll(playingWrite(id));

/** Whoever has been alone here, as the first learner. Nobody, if nothing is saved. */
export function loneLearner(picture: string, name = ''): Learner[] {
  const isThere = !playingId() && Object.keys(loneRecords()).length > 0;
  return isThere ? [{ id: currentLearner() ?? newId(), picture, name }] : [];
}

/** Moves their records under their id, where a tab of the first release can neither clear nor overwrite them. */
export const movingIn = ({ id }: Learner): Writes => ({
  ...Object.fromEntries(loneKeys().map((key) => [key, undefined])),
  ...Object.fromEntries(Object.entries(loneRecords()).map(([name, key]) => [keysOfLearner(id) + name, readText(key)])),
});

/** Adds a learner, who is then playing. Returns whether there was room in storage. */
export function addLearner(learner: Learner, loneName?: string): boolean {
  askToPersist();
  const first = loneLearner(freePicture([learner]), loneName);
  return writeAll({
    ...(first.length > 0 && movingIn(first[0])),
    ...rosterWrite([...first, ...roster.read().learners, learner]),
    ...playingWrite(learner.id),
  });
}

export function changeLearner(changed: Learner): void {
  roster.update(({ learners }) => ({ learners: learners.map((each) => (each.id === changed.id ? changed : each)) }));
}

export function removeLearner(id: string): void {
  const others = roster.read().learners.filter((learner) => learner.id !== id);
  const theirs = ourKeys().filter((key) => key.startsWith(keysOfLearner(id)));
  writeAll({
    ...Object.fromEntries(theirs.map((key) => [key, undefined])),
    ...rosterWrite(others),
    ...(playingId() === id && playingWrite(others.at(0)?.id)),
  });
}
