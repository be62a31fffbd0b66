// When a skill may be called secure: only once each of its mistakes has had its chance to show, and did not.
import { CURES } from '../../content/cures/ids';
import type { Skill } from '../../content/skills';
import { MISTAKES } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import { levelOf, scoreOf } from './report';
import type { Answer } from './report';

/** For each mistake, the items that its holder gets wrong. */
export type Showing = (mistake: Mistake, id: string) => boolean;

/** From the build's lists of ids. */
export function showingFrom(lists: Readonly<Record<Mistake, string>>): Showing {
  const sets = new Map(MISTAKES.map((mistake) => [mistake, new Set(lists[mistake].split('.'))]));
  return (mistake, id) => sets.get(mistake)?.has(id) ?? false;
}

/** One pupil's answers in each of their attempts, oldest first. */
export type History = readonly (readonly Answer[])[];

/** The latest attempt that tells either way decides. */
export function standingOn(mistake: Mistake, history: History, shows: Showing): 'held' | 'clear' | 'unknown' {
  for (const answers of [...history].reverse()) {
    if (answers.some(({ diagnosis }) => diagnosis === mistake)) return 'held';
    const telling = answers.filter(({ id }) => shows(mistake, id));
    if (telling.length > 0 && levelOf(scoreOf(telling)) === 'high') return 'clear';
  }
  return 'unknown';
}

export const mistakesOf = (skill: Skill): Mistake[] => MISTAKES.filter((mistake) => CURES[mistake].skill === skill);

/** `unproven` is good work on items that could not have shown everything. */
export function standingIn(skill: Skill, history: History, shows: Showing): 'secure' | 'unproven' | 'weak' {
  const latest = history.findLast((answers) => answers.some((answer) => answer.skill === skill)) ?? [];
  const standings = mistakesOf(skill).map((mistake) => standingOn(mistake, history, shows));
  if (standings.includes('held') || levelOf(scoreOf(latest, skill)) !== 'high') return 'weak';
  return standings.includes('unknown') || latest.length === 0 ? 'unproven' : 'secure';
}
