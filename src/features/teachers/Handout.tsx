import type { JSX } from 'preact';
import { noteHandedOut, useShownAssignment } from '../../components/assignments/handedOut';
import { tellAssignment } from '../../components/assignments/names';
import type { LessonTitles } from '../../components/assignments/names';
import { shareAssignment } from '../../components/assignments/share';
import { SharePanel } from '../../components/share/SharePanel';
import { LinkButton } from '../../components/ui/Button';
import { useWords } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { formatAssignment, linkQuery } from '../../state/assignment/assignment';
import type { Assignment } from '../../state/assignment/assignment';
import { GradebookDownload } from './gradebook/GradebookDownload';

/** Every way to hand an assignment to a class. */
export function Handout({ assignment, titles }: { assignment: Assignment; titles: LessonTitles }): JSX.Element {
  const t = useWords();
  // A draft is handed out once its link, its code or its sheet is taken.
  const onTaken = (): void => noteHandedOut(formatAssignment(assignment));
  useShownAssignment(formatAssignment(assignment));
  const opener = (route: string, text: string): JSX.Element => (
    <LinkButton look="quiet" href={pathTo(t.locale, `${route}?${linkQuery(assignment)}`)} isNewTab>
      {text}
    </LinkButton>
  );

  return (
    <div class="handout" onClick={onTaken} onCopy={onTaken} onContextMenu={onTaken}>
      <SharePanel {...shareAssignment(t, assignment, titles)}>
        {opener('/set/', t.handout.open())}
        {assignment.kind === 'puzzles' && opener('/print/worksheet/', t.handout.worksheet())}
        {opener('/teachers/class/', t.teachers.results())}
      </SharePanel>
      <GradebookDownload assignment={assignment} title={tellAssignment(t, assignment, titles)} />
    </div>
  );
}
