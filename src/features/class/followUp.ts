// The set that follows up a class's results, or one pupil's.
import { assignedLessons } from '../../content/assignedLessons';
import { CURES, mistakeOf } from '../../content/cures/ids';
import { roundFor } from '../../content/cures/round';
import { poolLike, questionsIn } from '../../content/likeQuestions';
import { LESSON_OF, themeOf } from '../../content/puzzles';
import { RETAUGHT, skills } from '../../content/skills';
import type { Skill } from '../../content/skills';
import { twinKindOf } from '../../content/twins/ids';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { linkQuery } from '../../state/assignment/assignment';
import type { Assignment, Item } from '../../state/assignment/assignment';
import { asMistake } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import { commonest, skillsIn } from './report';
import type { Answer } from './report';

/** More would be too long for one sitting. The rest go in further parts. */
const MOST_MISTAKES = 4;
const MOST_LIKE_QUESTIONS = 10;

/** Each pupil's answers. */
type Pupils = readonly (readonly Answer[])[];

/** How likely it is that pupils know an item already. */
export type Seen = (id: string) => number;

/** What a class has done counts for more than what was only shown, or printed, on this device. */
export function seenIn(done: readonly string[], shown: readonly string[]): Seen {
  const idsIn = (sets: readonly string[]): string[][] =>
    sets.map((set) => new URLSearchParams(set).get('puzzles')?.split('.') ?? []);
  const lists = [idsIn(done), idsIn(shown)];
  return (id) => {
    const [times, showings] = lists.map((all) => all.filter((ids) => ids.includes(id)).length);
    return times * (shown.length + 1) + showings;
  };
}

/** A follow-up of a follow-up keeps its title. */
export const followUpSet = (t: Words, ids: readonly string[], title: string): Assignment => ({
  kind: 'puzzles',
  ids,
  title: title.startsWith(t.insights.followUpTitle({ title: '' })) ? title : t.insights.followUpTitle({ title }),
});

export const handOutPath = (t: Words, assignment: Assignment): string =>
  pathTo(t.locale, `/teachers/?${linkQuery(assignment)}#links`);

/** Each item once, the commonest first. */
export function byFrequency(answers: readonly Answer[]): Answer[] {
  const counts = new Map<string, number>();
  for (const { id } of answers) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...new Map(answers.map((answer) => [answer.id, answer])).values()].sort(
    (one, other) => Number(counts.get(other.id)) - Number(counts.get(one.id)),
  );
}

/** A round on the mistake that was made will do, unless it is about another skill or lacks the item's own rules. */
function needsLikeQuestion({ id, skill, outcome, diagnosis }: Answer): boolean {
  const mistake = asMistake(diagnosis);
  return outcome !== 'first' && (!mistake || CURES[mistake].skill !== skill || 'twins' in poolLike(id));
}

/** One set, for one sitting. */
export interface Part {
  readonly ids: readonly string[];
  /** Those that it has a round on. */
  readonly mistakes: readonly Mistake[];
  /** Those of its other questions. */
  readonly skills: readonly Skill[];
}

/** A round on each of `mistakes`, and a like question for each other miss. The commonest go in the first part. */
export function followUpParts(pupils: Pupils, seen: Seen, mistakes = mistakesIn(pupils)): Part[] {
  const misses = byFrequency(pupils.flat().filter(needsLikeQuestion));
  // What is like a cure is another round of them.
  const rounds = [...new Set([...mistakes, ...misses.flatMap(({ id }) => mistakeOf(id) ?? [])])];

  const likes: Item[] = [];
  for (const { id, skill } of misses) {
    const pool = poolLike(id);
    if ('mistake' in pool && rounds.includes(pool.mistake)) continue;
    const unused = questionsIn(pool).filter((each) => likes.every((like) => like.id !== each));
    if (unused.length > 0) likes.push({ id: unused.sort((one, other) => seen(one) - seen(other))[0], skill });
  }

  const length = Math.ceil(Math.max(rounds.length / MOST_MISTAKES, likes.length / MOST_LIKE_QUESTIONS));
  return Array.from({ length }, (_, part) => {
    const ownRounds = rounds.slice(part * MOST_MISTAKES, (part + 1) * MOST_MISTAKES);
    const ownLikes = likes.slice(part * MOST_LIKE_QUESTIONS, (part + 1) * MOST_LIKE_QUESTIONS);
    return {
      ids: [...ownRounds.flatMap((mistake) => roundFor(mistake, seen)), ...ownLikes.map(({ id }) => id)],
      mistakes: ownRounds,
      skills: skillsIn(ownLikes),
    };
  });
}

/** The questions of the first part. `LeftOut` offers the others. */
export const followUp = (pupils: Pupils, seen: Seen, mistakes?: Mistake[]): readonly string[] =>
  followUpParts(pupils, seen, mistakes).at(0)?.ids ?? [];

const mistakesIn = (pupils: Pupils): Mistake[] =>
  commonest(pupils.map((answers) => ({ answers }))).flatMap(({ diagnosis }) => asMistake(diagnosis) ?? []);

/** Where an item is taught, under `/learn/`. A skill may be spread over several lessons. */
export function lessonOn({ id, skill }: Item): string {
  const [step, theme, mistake] = [twinKindOf(id) ?? id, themeOf(id), mistakeOf(id)];
  const lesson = Object.keys(assignedLessons).find((each) => step in assignedLessons[each]);
  if (lesson) return `${lesson}/#${step}`;
  if (theme && !skills[skill].taught.startsWith(LESSON_OF[theme])) return `${LESSON_OF[theme]}/`;
  return mistake ? RETAUGHT[mistake] : skills[skill].taught;
}
