// An entry of the history, and the two places where one is stored.
import * as v from 'valibot';
import { PREFIX } from '../../storage/keys';
import { parseStored, readText, writeText } from '../../storage/webStorage';

/** What the reader has on the screen that a link does not say. It is plain data, and is checked when it is read. */
export type Memory = Readonly<Record<string, unknown>>;

export interface Address {
  /** Empty, or with its `?`. */
  readonly search: string;
  readonly memory: Memory;
  /** The reader has come from this page in another language, and has done nothing since. */
  readonly isTranslated?: boolean;
}

export interface Entry extends Address {
  /** Entries that differ only by a jump to an anchor share a number. */
  readonly visit: number;
  /** Whose memory it is. */
  readonly learner?: string;
  /** An anchor that is still to be written. */
  readonly hash?: string;
}

export function readHistory(): Entry {
  const { visit = 0, learner, ...memory } = history.state ?? {};
  return { search: location.search, memory, visit, learner };
}

export function writeHistory({ search, memory, visit, learner, hash = location.hash }: Entry, isNew: boolean): void {
  history[isNew ? 'pushState' : 'replaceState']({ ...memory, visit, learner }, '', location.pathname + search + hash);
}

const HANDED_OVER = `${PREFIX}address`;

const handedOver = v.object({
  to: v.string(),
  search: v.string(),
  memory: v.optional(v.looseObject({}), {}),
  isTranslated: v.optional(v.boolean()),
  visit: v.number(),
  learner: v.optional(v.string()),
  hash: v.optional(v.string()),
});

/** Leaves an entry for the next page of this tab: a reload that beats a paced write, or the other language. */
export function handOver(entry: Entry, { pathname, search }: Pick<URL, 'pathname' | 'search'> = location): void {
  writeText(HANDED_OVER, JSON.stringify({ ...entry, to: pathname + search }), 'sessionStorage');
}

export const dropHandedOver = (): void => void writeText(HANDED_OVER, undefined, 'sessionStorage');

/** The entry that was left for this page, if one was. */
export function readHandedOver(): Entry | undefined {
  const parsed = v.safeParse(handedOver, parseStored(readText(HANDED_OVER, 'sessionStorage')));
  return parsed.success && parsed.output.to === location.pathname + location.search ? parsed.output : undefined;
}
