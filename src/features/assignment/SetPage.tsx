import type { JSX } from 'preact';
import { useOpeningSearch } from '../../browser/useLive';
import { LinkedSet } from '../../components/assignments/LinkedSet';
import { AssignedRun } from '../../components/assignments/SetRun';
import { assignmentOf } from '../../components/assignments/link';
import type { LessonTitles } from '../../components/assignments/names';
import { useWords, withLocale } from '../../components/ui/useWords';
import { checkQuestions } from '../../content/rulesCheck';
import type { Form } from '../../content/rulesCheck';
import { readQuery } from '../../engine/core';
import { tidy } from '../../engine/notation/text';
import { pathTo } from '../../i18n';
import { readAssignment } from '../../state/assignment/assignment';
import { MISTAKES } from '../../tutor/mistakes';
import { CheckQuestion } from './CheckQuestion';
import { LessonsRun } from './LessonsRun';
import { OwnRound } from './OwnRound';

export const SetPage = withLocale(function SetPage({ titles }: { titles: LessonTitles }): JSX.Element {
  const t = useWords();
  const exit = pathTo(t.locale, '/');
  const search = useOpeningSearch() ?? '';
  const named = tidy(readQuery(search).get('mistake')?.[0] ?? '');
  const mistake = MISTAKES.find((each) => each.toLowerCase() === named);
  const lesson = Object.keys(titles).find((id) => id === readQuery(search).get('after')?.[0]);
  if (mistake)
    return <OwnRound mistake={mistake} exit={pathTo(t.locale, lesson ? `/learn/${lesson}/#recap` : '/practice/')} />;

  const reading = readAssignment(search);
  const assignment = reading.ok ? reading.value : undefined;
  if (assignment?.kind === 'lessons') return <LessonsRun {...{ assignment, titles, exit }} />;
  if (assignment?.kind === 'check')
    return (
      <AssignedRun
        assignment={assignment}
        exit={exit}
        puzzles={checkQuestions(assignment.ids[0] as Form)}
        Puzzle={CheckQuestion}
      />
    );
  return (
    <LinkedSet
      heading={t.setRun.title()}
      isScreen
      exit={exit}
      refusal={!reading.ok && reading.error.code === 'unknown-part' ? reading : undefined}
    >
      {(set) => <AssignedRun assignment={assignmentOf(set)} puzzles={set.puzzles} exit={exit} />}
    </LinkedSet>
  );
});
