import type { JSX } from 'preact';
import { useAddress } from '../../browser/address/useAddress';
import { checkQuestions } from '../../content/rulesCheck';
import type { Form } from '../../content/rulesCheck';
import { pathTo, wordsFor } from '../../i18n';
import type { Locale } from '../../i18n';
import { CheckQuestion } from './CheckQuestion';
import { LessonsRun } from './LessonsRun';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { SetRun } from '../../components/assignments/SetRun';
import { readAssignment } from '../../components/assignments/assignment';
import { assignmentOf } from '../../components/assignments/link';
import type { LessonTitles } from '../../components/assignments/names';

export function SetPage({ locale, titles }: { locale: Locale; titles: LessonTitles }): JSX.Element {
  const t = wordsFor(locale);
  const exit = pathTo(locale, '/');
  const reading = readAssignment(useAddress()?.search ?? '');
  const assignment = reading.ok ? reading.value : undefined;
  if (assignment?.kind === 'lessons') return <LessonsRun {...{ t, assignment, titles, exit }} />;
  if (assignment?.kind === 'check')
    return (
      <SetRun {...{ t, assignment, exit }} puzzles={checkQuestions(assignment.ids[0] as Form)} Puzzle={CheckQuestion} />
    );
  return (
    <LinkedSet
      t={t}
      heading={t.setRun.title()}
      isScreen
      exit={exit}
      refusal={!reading.ok && reading.error.code === 'unknown-part' ? reading : undefined}
    >
      {(set) => <SetRun t={t} assignment={assignmentOf(set)} puzzles={set.puzzles} exit={exit} />}
    </LinkedSet>
  );
}
