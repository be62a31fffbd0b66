// What a class's results for one assignment add up to.
import { outcomeOfMark } from '../../content/marks';
import { SKILLS } from '../../content/skills';
import type { Skill } from '../../content/skills';
import { itemsOf, readAssignment } from '../../state/assignment/assignment';
import type { Item } from '../../state/assignment/assignment';
import { resultOf } from '../../state/assignment/code';
import type { ItemResult } from '../../state/assignment/code';
import type { Attempt } from '../../storage/classes/types';
import type { Diagnosis } from '../../tutor/diagnosis';
import type { Named } from './names';

/** Items that were right at the first try. */
export interface Score {
  readonly right: number;
  readonly count: number;
}

export interface Answer extends Item, ItemResult {}

export interface Row extends Named {
  /** Of the attempt that was received last. Empty if they have not handed in. */
  readonly answers: readonly Answer[];
  readonly attempts: number;
  /** Their total in the first rules check, beside the second. */
  readonly before?: Score;
}

export interface Report {
  readonly set: string;
  readonly items: readonly Item[];
  readonly skills: readonly Skill[];
  readonly rows: readonly Row[];
}

export const answersIn = (items: readonly Item[], { marks }: Attempt): Answer[] =>
  items.map((item, index) => {
    const { outcome, diagnosis } = resultOf(item, marks[index]);
    return { id: item.id, skill: item.skill, outcome, diagnosis };
  });

export function scoreOf(answers: readonly Answer[], skill?: Skill): Score {
  const asked = answers.filter((answer) => !skill || answer.skill === skill);
  return { right: asked.filter(({ outcome }) => outcome === 'first').length, count: asked.length };
}

export const tellScore = ({ marks }: Pick<Attempt, 'marks'>): string =>
  `${[...marks].filter((mark) => outcomeOfMark(mark) === 'first').length}/${marks.length}`;

export function itemsIn(set: string): Item[] {
  const reading = readAssignment(set);
  return reading.ok ? itemsOf(reading.value) : [];
}

export function levelOf({ right, count }: Score): 'high' | 'middle' | 'low' {
  if (right >= 0.8 * count) return 'high';
  return right >= 0.5 * count ? 'middle' : 'low';
}

export const skillsIn = (items: readonly Item[]): Skill[] =>
  SKILLS.filter((skill) => items.some((item) => item.skill === skill));

/** Under any title. */
const isCheck = (set: string, form: string): boolean => set.split('&')[0] === `check=${form}`;

export function reportOn(set: string, pupils: readonly Named[], all: readonly Attempt[]): Report {
  const [items, firstCheck] = [set, 'check=a'].map(itemsIn);
  const own = all.filter((attempt) => attempt.set === set);
  const earlier = isCheck(set, 'b') ? all.filter((attempt) => isCheck(attempt.set, 'a')) : [];
  const rows = pupils.map((named): Row => {
    const isTheirs = ({ pupil }: Attempt): boolean => pupil === named.pupil.id;
    const [attempts, before] = [own.filter(isTheirs), earlier.findLast(isTheirs)];
    const last = attempts.at(-1);
    return {
      ...named,
      answers: last ? answersIn(items, last) : [],
      attempts: attempts.length,
      before: before && scoreOf(answersIn(firstCheck, before)),
    };
  });
  return { set, items, skills: skillsIn(items), rows };
}

export const handedIn = ({ rows }: Report): Row[] => rows.filter(({ attempts }) => attempts > 0);

export const isCompared = ({ rows }: Report): boolean => rows.some(({ before }) => before);

/** The commonest first. Each pupil counts once for each, however often they showed it. */
export function commonest<One extends Pick<Row, 'answers'>>(
  rows: readonly One[],
): { diagnosis: Diagnosis; rows: One[] }[] {
  const shown = new Map<Diagnosis, Set<One>>();
  for (const row of rows)
    for (const { diagnosis } of row.answers)
      if (diagnosis) shown.set(diagnosis, (shown.get(diagnosis) ?? new Set()).add(row));
  return [...shown]
    .map(([diagnosis, holders]) => ({ diagnosis, rows: [...holders] }))
    .sort((one, other) => other.rows.length - one.rows.length);
}
