// What a class's results for one assignment add up to.
import { itemsOf } from '../../../components/assignments/assignment';
import type { Assignment, Item } from '../../../components/assignments/assignment';
import { resultOf } from '../../../components/assignments/code';
import type { Result } from '../../../components/assignments/code';
import { idFor, placeOf, themeOf } from '../../../content/puzzles';
import type { Level } from '../../../content/puzzles';
import { SKILLS, skills } from '../../../content/skills';
import type { Skill } from '../../../content/skills';
import type { Row } from '../../../storage/records/classes';
import type { Diagnosis } from '../../../tutor/diagnosis';

/** Items that were right at the first try. */
export interface Score {
  readonly right: number;
  readonly count: number;
}

export interface Pupil {
  readonly row: Row;
  readonly name: string;
  readonly results: readonly Result[];
  /** In the order of the report's skills. */
  readonly scores: readonly Score[];
  readonly total: Score;
  /** Their total in an earlier check. */
  readonly before?: Score;
}

export interface Report {
  readonly items: readonly Item[];
  readonly skills: readonly Skill[];
  /** By name. */
  readonly pupils: readonly Pupil[];
}

const scoreOf = (results: readonly Result[]): Score => ({
  right: results.filter(({ outcome }) => outcome === 'first').length,
  count: results.length,
});

export function standingOf({ right, count }: Score): 'secure' | 'partly' | 'weak' {
  if (right >= 0.8 * count) return 'secure';
  return right >= 0.5 * count ? 'partly' : 'weak';
}

export function reportOn(assignment: Assignment, rows: readonly Row[], nameOf: (row: Row) => string): Report {
  const items = itemsOf(assignment);
  const tested = SKILLS.filter((skill) => items.some((item) => item.skill === skill));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const pupils = rows.map((row) => {
    const results = items.map((item, index) => resultOf(item, row.marks[index]));
    const scores = tested.map((skill) => scoreOf(results.filter((_, index) => items[index].skill === skill)));
    return { row, name: nameOf(row), results, scores, total: scoreOf(results) };
  });
  return { items, skills: tested, pupils: pupils.sort((one, other) => compare(one.name, other.name)) };
}

/** Only names link two checks, so a name that two pupils have links nothing. */
export function comparedWith(earlier: Report, report: Report): Report {
  const named = ({ pupils }: Report, name: string): Pupil[] =>
    pupils.filter((pupil) => pupil.name.toLowerCase() === name.toLowerCase());
  const pupils = report.pupils.map((pupil) => {
    const [then, now] = [earlier, report].map((each) => named(each, pupil.name));
    return { ...pupil, before: then.length === 1 && now.length === 1 ? then[0].total : undefined };
  });
  return { ...report, pupils };
}

export const isCompared = ({ pupils }: Report): boolean => pupils.some(({ before }) => before);

/** Each pupil counts once for each, however often they showed it. */
export function commonest({ pupils }: Report): { diagnosis: Diagnosis; pupils: Pupil[] }[] {
  const shown = new Set(pupils.flatMap(({ results }) => results.flatMap(({ diagnosis }) => diagnosis ?? [])));
  return [...shown]
    .map((diagnosis) => ({
      diagnosis,
      pupils: pupils.filter(({ results }) => results.some((each) => each.diagnosis === diagnosis)),
    }))
    .sort((one, other) => other.pupils.length - one.pupils.length);
}

export const needs = (report: Report): { skill: Skill; pupils: Pupil[] }[] =>
  report.skills
    .map((skill, place) => ({
      skill,
      pupils: report.pupils.filter(({ scores }) => standingOf(scores[place]) !== 'secure'),
    }))
    .filter(({ pupils }) => pupils.length > 0);

const MOST_FOLLOW_UPS = 10;
const PUZZLES_IN_A_LEVEL = 30;
/** The plans and the ready-made sheets print puzzles from the first half of a level, so a class may know those. */
const LAST_ON_WORKSHEETS = PUZZLES_IN_A_LEVEL / 2;

/** A new puzzle like each of the most missed items. */
export function followUp({ items, pupils }: Report): string[] {
  const used = new Set(items.map(({ id }) => id));
  const misses = items.map((_, index) => pupils.filter(({ results }) => results[index].outcome !== 'first').length);
  const worst = items
    .map((item, index) => ({ item, index }))
    .filter(({ index }) => misses[index] > 0)
    .sort((one, other) => misses[other.index] - misses[one.index])
    .slice(0, MOST_FOLLOW_UPS)
    .sort((one, other) => one.index - other.index);
  return worst.map(({ item: { id, skill } }) => {
    const own = themeOf(id);
    const { level, number } = own ? placeOf(id) : { level: 1, number: LAST_ON_WORKSHEETS };
    const alike = Array.from({ length: PUZZLES_IN_A_LEVEL }, (_, step) =>
      idFor(own ?? skills[skill].theme, level as Level, ((number + step) % PUZZLES_IN_A_LEVEL) + 1),
    );
    const fresh = alike.find((each) => !used.has(each)) ?? id;
    used.add(fresh);
    return fresh;
  });
}
