// Fetched only by a lesson that was opened from an assignment, which adds to its run and leads back to it.
import { effect } from '@preact/signals';
import { address } from '../../browser/address';
import { replacePage } from '../../browser/address/navigation';
import { onClick } from '../../browser/events';
import { isFramed, tellParent } from '../../browser/parentPage';
import { pageWords } from '../../browser/words';
import { pathTo } from '../../i18n';
import { formatAssignment, itemsOf, readAssignment } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { gradeOf } from '../../state/exercise/progress';
import { countSolved } from '../../state/run/outcomes';
import { noteTries, outcomeOf } from '../../state/run/tries';
import { runsOf, updateRun } from '../../state/run/runs';
import { playingId } from '../../storage/playing';
import { FIRST_TRY, SHOWN, SOLVED, UNDONE } from '../../storage/records/lessons';
import type { Exercise, Tries } from '../../tutor';
import { assignmentRoute } from './returning';

function assigned(): Assignment | undefined {
  const reading = readAssignment(address.search);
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

/** A pupil may close the frame on the last lesson's stars, and never go back to the assignment's own end. */
function tellResultAtEnd(assignment: Assignment): void {
  const run = runsOf(formatAssignment(assignment)).at(0);
  const lesson = document.querySelector<HTMLElement>('[data-lesson]')?.dataset.lesson;
  if (address.hash === '#recap' && run && lesson === assignment.ids.at(-1))
    tellParent({ type: 'last-stone:result', solved: countSolved(assignment, run), total: itemsOf(assignment).length });
}

const EXIT = '.stage-bar > a';

/** Once for the page. */
export async function leadBackToAssignment(): Promise<void> {
  const assignment = assigned();
  if (!assignment) return;
  document.documentElement.classList.add('assigned');
  // The rest of the site must not open inside someone else's frame.
  if (isFramed()) document.querySelectorAll('.site-header, .site-footer').forEach((part) => part.remove());
  effect(() => tellResultAtEnd(assignment));
  const t = await pageWords();
  const leadBack = (link: Element): void => {
    link.setAttribute('href', pathTo(t.locale, assignmentRoute()));
    for (const name of ['aria-label', 'title']) link.setAttribute(name, t.player.toAssignment());
  };
  document.querySelectorAll(EXIT).forEach(leadBack);
  // A step that starts over is drawn anew.
  onClick(EXIT, leadBack);
  // The assignment's page asks who is here.
  const playing = playingId();
  effect(() => void (playingId() !== playing && replacePage(pathTo(t.locale, `/set/${address.search}`))));
  onClick('a[href^="?view="]', (link) => {
    const href = String(link.getAttribute('href'));
    link.setAttribute('href', href.replace(/^[^#&]+(?=#|$)/, `$&&${formatAssignment(assignment)}`));
  });
}
