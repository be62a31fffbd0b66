// What a teacher hands out, as its link names it. Nothing here needs the puzzles themselves.
import { assignedLessons } from '../../content/assignedLessons';
import { CURES, mistakeOf } from '../../content/cures/ids';
import { looksMade, parseMade, skillOfMade } from '../../content/made';
import { themeOf, tidyId } from '../../content/puzzles';
import { FORMS, checkSkills } from '../../content/rulesCheck';
import { SKILL_OF } from '../../content/skills';
import type { Skill } from '../../content/skills';
import { TWINS, twinKindOf } from '../../content/twins/ids';
import { readParameter, readQuery } from '../../engine/core';
import type { NotationError } from '../../engine/core';
import { tidy } from '../../engine/notation/text';

export const MOST_PUZZLES = 60;
export const LONGEST_TITLE = 80;

const KINDS = ['puzzles', 'lessons', 'check'] as const;

export interface Assignment {
  readonly kind: (typeof KINDS)[number];
  /** Puzzles, lessons, or the one form of the rules check. */
  readonly ids: readonly string[];
  /** May be empty. */
  readonly title: string;
}

/** One thing that a pupil gets a result for. */
export interface Item {
  readonly id: string;
  readonly skill: Skill;
}

export type SetError =
  | { readonly code: 'notation'; readonly cause: NotationError }
  | { readonly code: 'none' }
  | { readonly code: 'too-many'; readonly count: number }
  /** A teacher's own exercise, by its place in the set. */
  | { readonly code: 'cut' | 'no-answer'; readonly number: number }
  | { readonly code: 'unknown' | 'unknown-part'; readonly ids: readonly string[] };

export type Reading<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: SetError };

export const refuse = (error: SetError): Reading<never> => ({ ok: false, error });

/** A title that is too long is cut, since it is no reason to keep a pupil from the puzzles. */
function tidyTitle(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()];
  return letters.length > LONGEST_TITLE ? `${letters.slice(0, LONGEST_TITLE - 1).join('')}…` : letters.join('');
}

/** A query string, without the `?`. Runs are saved under it and codes are sealed with it, so it is permanent. */
export function formatAssignment({ kind, ids, title }: Assignment): string {
  const query = new URLSearchParams({ [kind]: ids.join('.') });
  if (title.trim()) query.set('title', tidyTitle(title));
  return query.toString();
}

/** Of a puzzle, a cure, a twin or a teacher's own exercise. */
function skillOf(id: string): Skill | undefined {
  const [theme, mistake, kind] = [themeOf(id), mistakeOf(id), twinKindOf(id)];
  const made = parseMade(id);
  if (made) return skillOfMade(made);
  if (theme) return SKILL_OF[theme];
  return mistake ? CURES[mistake].skill : kind && TWINS[kind];
}

/** For a link that is handed out. Mail and chat programs leave a last period out of a link. */
export const linkQuery = (assignment: Assignment): string => formatAssignment(assignment).replace(/\.$/, '%2E');

function splitIds(text: string): string[] {
  const words = tidy(text).match(/[^\s.,;:|/+]+/g) ?? [];
  return words.flatMap((word) => {
    // A hyphen separates ids, unless it is part of one.
    const parts = word.split(/[-_]/);
    return parts.every(skillOf) ? parts : tidyId(word);
  });
}

function itemsIn(kind: Assignment['kind'], id: string): Item[] {
  if (kind === 'check') return FORMS.some((form) => form === id) ? checkSkills(id) : [];
  if (kind === 'lessons') return Object.entries(assignedLessons[id] ?? {}).map(([id, skill]) => ({ id, skill }));
  const skill = skillOf(id);
  return skill ? [{ id, skill }] : [];
}

export const itemsOf = ({ kind, ids }: Assignment): Item[] => ids.flatMap((id) => itemsIn(kind, id));

export function kindNamedIn(search: string): Assignment['kind'] | undefined {
  const query = readQuery(search);
  return KINDS.find((kind) => query.has(kind));
}

/** With a `parameter`, it reads puzzles from that. Only their download can say whether each exists. */
export function readAssignment(search: string, parameter?: string): Reading<Assignment> {
  const query = readQuery(search);
  const kind = parameter ? 'puzzles' : (kindNamedIn(search) ?? 'puzzles');
  const list = readParameter(query, parameter ?? kind);
  if (!list.ok) return refuse({ code: 'notation', cause: list.error });

  const named = splitIds(list.value ?? '');
  if (named.length === 0) return refuse({ code: 'none' });
  if (named.length > MOST_PUZZLES) return refuse({ code: 'too-many', count: named.length });

  const ids = [...new Set(named)];
  const cut = ids.findIndex((id) => looksMade(id) && !parseMade(id));
  if (cut >= 0) return refuse({ code: 'cut', number: cut + 1 });
  const unknown = ids.filter((id, place) => itemsIn(kind, id).length === 0 || (kind === 'check' && place > 0));
  if (unknown.length > 0 && !parameter)
    return refuse({ code: kind === 'puzzles' ? 'unknown' : 'unknown-part', ids: unknown });
  return { ok: true, value: { kind, ids, title: tidyTitle(query.get('title')?.[0] ?? '') } };
}
