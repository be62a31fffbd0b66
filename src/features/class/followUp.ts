// The set that follows up a class's results, or one pupil's.
import { mistakeOf } from '../../content/cures/ids';
import { roundFor } from '../../content/cures/round';
import { idFor, placeOf, themeOf } from '../../content/puzzles';
import type { Level } from '../../content/puzzles';
import { skills } from '../../content/skills';
import { pathTo } from '../../i18n';
import type { Words } from '../../i18n';
import { linkQuery } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { asMistake } from '../../tutor/mistakes';
import type { Mistake } from '../../tutor/mistakes';
import { commonest } from './report';
import type { Answer } from './report';

/** More would be too long for one sitting. Any other mistake has a link of its own. */
const MOST_MISTAKES = 4;
const MOST_LIKE_PUZZLES = 10;
const PUZZLES_IN_A_LEVEL = 30;
/** The plans and the ready-made sheets print puzzles from the first half of a level, so a class may know those. */
const LAST_ON_WORKSHEETS = PUZZLES_IN_A_LEVEL / 2;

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

function likePuzzle({ id, skill }: Answer, seen: Seen): string {
  const own = themeOf(id);
  const level = (own ? placeOf(id).level : 1) as Level;
  return Array.from({ length: PUZZLES_IN_A_LEVEL }, (_, step) =>
    idFor(own ?? skills[skill].theme, level, ((LAST_ON_WORKSHEETS + step) % PUZZLES_IN_A_LEVEL) + 1),
  ).sort((one, other) => seen(one) - seen(other))[0];
}

/** A round on each of the commonest `mistakes`, and then a like puzzle for each item that was missed in another way. */
export function followUp(pupils: readonly (readonly Answer[])[], seen: Seen, mistakes = mistakesIn(pupils)): string[] {
  const misses = pupils.flat().filter(({ outcome, diagnosis }) => outcome !== 'first' && !asMistake(diagnosis));
  const counts = new Map<string, number>();
  for (const { id } of misses) counts.set(id, (counts.get(id) ?? 0) + 1);
  const worst = [...new Map(misses.map((miss) => [miss.id, miss])).values()]
    .sort((one, other) => Number(counts.get(other.id)) - Number(counts.get(one.id)))
    .slice(0, MOST_LIKE_PUZZLES);

  // What is like a cure is another round of them.
  const rounds = [...new Set([...mistakes, ...worst.flatMap(({ id }) => mistakeOf(id) ?? [])])].slice(0, MOST_MISTAKES);
  const ids = rounds.flatMap((mistake) => roundFor(mistake, seen));
  for (const miss of worst.filter(({ id }) => !mistakeOf(id)))
    ids.push(likePuzzle(miss, (id) => (ids.includes(id) ? Number.MAX_SAFE_INTEGER : seen(id))));
  return ids;
}

const mistakesIn = (pupils: readonly (readonly Answer[])[]): Mistake[] =>
  commonest(pupils.map((answers) => ({ answers }))).flatMap(({ diagnosis }) => asMistake(diagnosis) ?? []);
