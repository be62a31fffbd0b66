// The records that this page has read, and the changes to them that could not be written.
import type { Damaged } from './aside';
import { announceChange } from './changes';
import { mergeAll, pack } from './format';
import type { Format } from './format';
import { keysOf, listKeys } from './keys';
import { load } from './load';
import type { Loaded } from './load';
import { formatStored, readText, writeAll } from './webStorage';
import type { Outcome } from './webStorage';

export interface Held<Data extends object> extends Loaded<Data> {
  readonly format: Format<Data>;
  readonly id?: string;
  /** Of its keys, when it was read. */
  readonly texts: readonly (string | undefined)[];
  /** Until it is `saved`, the data is only in this page. */
  readonly outcome: Outcome;
}

const held = new Map<string, Held<object>>();
let hasMetDamage = false;

const textsOf = (format: Format, id?: string): Held<object>['texts'] =>
  listKeys(keysOf(format, id)).map((key) => readText(key));

function note<Data extends object>(
  format: Format<Data>,
  id: string | undefined,
  state: Partial<Held<Data>>,
): Held<Data> {
  const now = { damaged: [], repairs: {}, outcome: 'saved' as const, ...state, format, id, texts: textsOf(format, id) };
  held.set(keysOf(format, id).own, now);
  return now;
}

/** A record as it stands. It is the same object until one of its keys changes. */
export function hold<Data extends object>(format: Format<Data>, id?: string): Held<Data> {
  const before = held.get(keysOf(format, id).own) as Held<Data> | undefined;
  if (before && textsOf(format, id).every((text, place) => text === before.texts[place])) return before;

  const loaded = load(format, id);
  if (loaded.damaged.length > 0) {
    hasMetDamage = true;
    // Later, since this may be the middle of a render.
    queueMicrotask(announceChange);
  }
  const isRepaired = writeAll(loaded.repairs) === 'saved';
  const state = isRepaired ? { data: loaded.data, isNewer: loaded.isNewer } : loaded;
  if (!before || before.outcome === 'saved') return note(format, id, state);
  return note(format, id, { ...state, data: mergeAll(format, [before.data, loaded.data]), outcome: before.outcome });
}

/** Writes a record, with any repairs that it still needs. If that fails, the page goes on with the data. */
export function save<Data extends object>(format: Format<Data>, id: string | undefined, data: Data): Outcome {
  const before = hold(format, id);
  const writes = { ...before.repairs, [keysOf(format, id).own]: formatStored(pack(format, data)) };
  const outcome = before.isNewer ? 'refused' : writeAll(writes);
  note(format, id, outcome === 'saved' ? { data } : { ...before, data, outcome });
  return outcome;
}

/** Lets go of what could not be written. */
export const release = (format: Format, id?: string): void => void held.delete(keysOf(format, id).own);

export type Trouble = Exclude<Outcome, 'saved'> | 'damaged';

/** Why any record is only in this page, and whether any was found damaged. */
export function troubles(): Trouble[] {
  const failures = [...held.values()].map(({ outcome }) => outcome).filter((outcome) => outcome !== 'saved');
  return [...new Set(failures), ...(hasMetDamage ? ['damaged' as const] : [])];
}

/** Tries again to write those records, as when room has been made. */
export function saveAgain(): void {
  for (const { format, id, outcome } of [...held.values()]) {
    const data = outcome === 'saved' ? undefined : hold(format, id).data;
    if (data && save(format, id, data) === 'saved') announceChange();
  }
}

/** There was no room for a copy, so it is still under its own key. */
export const damageNotSetAside = (): Damaged[] =>
  [...held.values()].filter(({ damaged }) => damaged.length > 0).flatMap(({ format, id }) => hold(format, id).damaged);
