// The records that this page has read, and the changes to them that could not be written.
import type { Damaged } from './aside';
import { announceChange, followStorage } from './changes';
import { emptyOf, pack } from './format';
import type { Format } from './format';
import { allKeysOf, keyOf, writing } from './keys';
import { load } from './load';
import type { Loaded } from './load';
import { currentLearner } from './playing';
import { roster } from './records/device';
import { readText, writeAll } from './webStorage';
import type { WriteResult, Writes } from './webStorage';

/** Written as a method, so that a change of any record fits one list. */
export type Change<Data> = { apply(data: Data): Data }['apply'];

export interface Held<Data extends object> extends Loaded<Data> {
  readonly format: Format<Data>;
  readonly id?: string;
  /** Of its keys, when it was read. */
  readonly texts: readonly (string | undefined)[];
  /** Changes that are only in this page, why, and the mark of the learner who made them. */
  readonly unsaved?: { readonly changes: readonly Change<Data>[]; readonly why: Trouble; readonly mark?: string };
}

export type Trouble = Exclude<WriteResult, 'saved'> | 'damaged';

const held = new Map<string, Held<object>>();
let hasMetDamage = false;

export function noteDamage(): void {
  hasMetDamage = true;
  // Later, since this may be the middle of a render.
  queueMicrotask(announceChange);
}

const textsOf = (format: Format, id?: string): Held<object>['texts'] =>
  allKeysOf(format, id).map((key) => readText(key));

function note<Data extends object>(
  format: Format<Data>,
  id: string | undefined,
  state: Partial<Held<Data>>,
): Held<Data> {
  const now = { damaged: [], repairs: {}, ...state, format, id, texts: textsOf(format, id) };
  held.set(keyOf(format, id), now);
  return now;
}

/** Another tab has removed the learner who made the changes, or erased their progress. */
function isOrphaned({ format, id, unsaved }: Held<object>): boolean {
  if (!unsaved || format.owner !== 'learner') return false;
  if (!id) return unsaved.mark !== undefined && unsaved.mark !== currentLearner();
  return id !== currentLearner() && !hold(roster).data?.learners.some((learner) => learner.id === id);
}

/** A record as it stands. It is the same object until one of its keys changes. */
export function hold<Data extends object>(format: Format<Data>, id?: string): Held<Data> {
  const last = held.get(keyOf(format, id)) as Held<Data> | undefined;
  const before = last && !isOrphaned(last) ? last : undefined;
  const texts = textsOf(format, id);
  if (before?.texts.length === texts.length && texts.every((text, place) => text === before.texts[place]))
    return before;

  const loaded = load(format, id);
  if (loaded.damaged.length > 0) noteDamage();
  const isRepaired = writeAll(loaded.repairs) === 'saved';
  const state = isRepaired ? { data: loaded.data, isNewer: loaded.isNewer } : loaded;
  const unsaved = before?.unsaved;
  if (!unsaved) return note(format, id, state);
  // They are made again on what another tab has written. A merge would undo that tab's deletions.
  const data = unsaved.changes.reduce((earlier, change) => change(earlier), loaded.data ?? emptyOf(format));
  return note(format, id, { ...state, data, unsaved });
}

/** The repairs that a new write of the record does not replace. */
const besidesOwn = ({ format, id, repairs }: Held<object>): Writes =>
  Object.fromEntries(Object.entries(repairs).filter(([key]) => !`${key}/`.startsWith(`${keyOf(format, id)}/`)));

/** Changes a record and writes it, with any repairs that it still needs. If that fails, the page holds the change. */
export function save<Data extends object>(
  format: Format<Data>,
  id: string | undefined,
  change?: Change<Data>,
): boolean {
  const before = hold(format, id);
  const changes = change ? [change] : [];
  const data = changes.reduce((earlier, each) => each(earlier), before.data ?? emptyOf(format));
  const writes = { ...besidesOwn(before), ...writing(format, id, pack(format, data)) };
  const why = before.isNewer ? 'refused' : writeAll(writes);
  if (why === 'saved') {
    note(format, id, { data });
    return true;
  }
  const unsaved = { changes: [...(before.unsaved?.changes ?? []), ...changes], why, mark: currentLearner() };
  note(format, id, { ...before, data, unsaved });
  return false;
}

/** Lets go of what could not be written. */
export const release = (format: Format, id?: string): void => void held.delete(keyOf(format, id));

/** Why any record is only in this page, and whether any was found damaged. */
export function troubles(): Trouble[] {
  followStorage();
  const failures = [...held.values()].flatMap(({ unsaved }) => unsaved?.why ?? []);
  return [...new Set(failures), ...(hasMetDamage ? ['damaged' as const] : [])];
}

/** Tries again to write those records, as when room has been made. */
export function saveAgain(): void {
  const waiting = [...held.values()].filter(({ unsaved }) => unsaved);
  for (const { format, id } of waiting) if (hold(format, id).unsaved) save(format, id);
  if (waiting.length > 0) announceChange();
}

/** There was no room for a copy, so it is still under its own key. */
export const damageNotSetAside = (): Damaged[] =>
  [...held.values()].filter(({ damaged }) => damaged.length > 0).flatMap(({ format, id }) => hold(format, id).damaged);
