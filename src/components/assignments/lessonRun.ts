// Fetched only by a lesson that was opened from an assignment.
import { readAddress, replacePage } from '../../browser/address';
import { listen, onClick } from '../../browser/events';
import { PLAYING } from '../../storage/playing';
import { pageWords, pathTo } from '../../i18n';
import type { Exercise, Tries } from '../../tutor';
import { formatAssignment, itemsOf, readAssignment } from './assignment';
import { noteTries } from './outcomes';
import { assignmentRoute } from './returning';
import { updateRun } from './runs';

const reading = readAssignment(readAddress().search);

export function recordTries(exercise: Exercise, tries: Tries): void {
  if (reading.ok && itemsOf(reading.value).some(({ id }) => id === exercise.id))
    updateRun(formatAssignment(reading.value), (run) => noteTries(run, exercise, tries));
}

if (reading.ok) {
  const t = pageWords();
  const EXIT = '.stage-bar > a';
  const leadBack = (link: Element): void => {
    link.setAttribute('href', pathTo(t.locale, assignmentRoute()));
    for (const name of ['aria-label', 'title']) link.setAttribute(name, t.player.toAssignment());
  };
  document.querySelectorAll(EXIT).forEach(leadBack);
  // Another learner was chosen in another tab. The assignment's page asks who is here.
  listen(['storage'], (event) => {
    if ((event as StorageEvent).key === PLAYING) replacePage(pathTo(t.locale, `/set/${readAddress().search}`));
  });
  // A step that starts over is drawn anew.
  onClick(EXIT, leadBack);
  onClick('a[href^="?view="]', (link) =>
    link.setAttribute(
      'href',
      String(link.getAttribute('href')).replace(/^[^#&]+(?=#|$)/, `$&&${formatAssignment(reading.value)}`),
    ),
  );
}
