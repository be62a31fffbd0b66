// Fetched only by a lesson that was opened from an assignment, which adds to its run and leads back to it.
import { readAddress } from '../../browser/address';
import { replacePage } from '../../browser/address/navigation';
import { onClick } from '../../browser/events';
import { pageWords, pathTo } from '../../i18n';
import { watchChosenElsewhere } from '../../storage/playing';
import { FIRST_TRY, SHOWN, SOLVED, UNDONE } from '../../storage/records/lessons';
import type { Exercise, Tries } from '../../tutor';
import { gradeOf } from '../exercise/progress';
import { formatAssignment, itemsOf, readAssignment } from './assignment';
import type { Assignment } from './assignment';
import { noteTries, outcomeOf } from './outcomes';
import { assignmentRoute } from './returning';
import { runsOf, updateRun } from './runs';

function assigned(): Assignment | undefined {
  const reading = readAssignment(readAddress().search);
  return reading.ok ? reading.value : undefined;
}

export function recordTries(exercise: Exercise, tries: Tries): void {
  const assignment = assigned();
  if (assignment && itemsOf(assignment).some(({ id }) => id === exercise.id))
    updateRun(formatAssignment(assignment), (run) => noteTries(run, exercise, tries));
}

const GRADES = { first: FIRST_TRY, helped: SOLVED, missed: SHOWN, skipped: UNDONE };

/** A step that the assignment does not record, such as a game, has its usual grade. */
export function gradeInRun(id: string): number {
  const assignment = assigned();
  if (!assignment || itemsOf(assignment).every((item) => item.id !== id)) return gradeOf(id);
  const run = runsOf(formatAssignment(assignment)).at(0);
  return run ? GRADES[outcomeOf(run, id)] : UNDONE;
}

const EXIT = '.stage-bar > a';

/** Once for the page. */
export function leadBackToAssignment(): void {
  const assignment = assigned();
  if (!assignment) return;
  const t = pageWords();
  const leadBack = (link: Element): void => {
    link.setAttribute('href', pathTo(t.locale, assignmentRoute()));
    for (const name of ['aria-label', 'title']) link.setAttribute(name, t.player.toAssignment());
  };
  document.querySelectorAll(EXIT).forEach(leadBack);
  // A step that starts over is drawn anew.
  onClick(EXIT, leadBack);
  // The assignment's page asks who is here.
  watchChosenElsewhere(() => replacePage(pathTo(t.locale, `/set/${readAddress().search}`)));
  onClick('a[href^="?view="]', (link) => {
    const href = String(link.getAttribute('href'));
    link.setAttribute('href', href.replace(/^[^#&]+(?=#|$)/, `$&&${formatAssignment(assignment)}`));
  });
}
