// Finds records by their keys alone, so that learners and backups need not know what any record holds.
import { PREFIX, RELEASED_PREFIX, ourKeys } from '../../storage/webStorage';

type Owner = 'learner' | 'device';

/** The records that the first release had. At version 1 they are under its keys. */
const RELEASED: Readonly<Record<Owner, readonly string[]>> = {
  learner: ['progress', 'practice', 'sets', 'play', 'games'],
  device: ['speed', 'rules'],
};

/** Each record's key, by its name. */
export type Keys = Readonly<Record<string, string>>;

export const recordsUnder = (prefix: string): Keys =>
  Object.fromEntries(
    ourKeys()
      .filter((key) => key.startsWith(prefix))
      .map((key) => [key.slice(prefix.length), key]),
  );

const releasedOf = (owner: Owner): Keys =>
  Object.fromEntries(Object.entries(recordsUnder(RELEASED_PREFIX)).filter(([name]) => RELEASED[owner].includes(name)));

export const plainRecords = (owner: Owner): Keys => ({ ...releasedOf(owner), ...recordsUnder(`${PREFIX}${owner}:`) });

export const plainKey = (owner: Owner, name: string, version: unknown): string =>
  version === 1 && RELEASED[owner].includes(name) ? RELEASED_PREFIX + name : `${PREFIX}${owner}:${name}`;

export const loneRecords = (): Keys => plainRecords('learner');

/** With those that a newer format has replaced. */
export const loneKeys = (): string[] => [...Object.values(releasedOf('learner')), ...Object.values(loneRecords())];
