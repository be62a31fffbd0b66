import type { JSX } from 'preact';
import { useOpeningSearch } from '../../browser/useLive';
import { checkQuestions } from '../../content/rulesCheck';
import type { Form } from '../../content/rulesCheck';
import { readAssignment } from '../../state/assignment/assignment';
import { useWords } from '../ui/useWords';
import { CheckQuestion } from './CheckQuestion';
import { LessonsRun } from './LessonsRun';
import { LinkedSet } from './LinkedSet';
import { AssignedRun } from './SetRun';
import type { PuzzleSet } from './link';
import type { LessonTitles } from './names';

interface Props {
  readonly titles: LessonTitles;
  readonly exit?: string;
  /** Draws a set of puzzles. */
  readonly children: (set: PuzzleSet) => JSX.Element;
}

/** The lessons, rules check or set that the address names. */
export function LinkedAssignment({ titles, exit, children }: Props): JSX.Element {
  const t = useWords();
  const reading = readAssignment(useOpeningSearch() ?? '');
  const assignment = reading.ok ? reading.value : undefined;
  if (assignment?.kind === 'lessons') return <LessonsRun {...{ assignment, titles, exit }} />;
  if (assignment?.kind === 'check')
    return (
      <AssignedRun
        {...{ assignment, exit }}
        puzzles={checkQuestions(assignment.ids[0] as Form)}
        Puzzle={CheckQuestion}
      />
    );
  const refusal = !reading.ok && reading.error.code === 'unknown-part' ? reading : undefined;
  return (
    <LinkedSet {...{ exit, refusal }} heading={t.setRun.title()} isScreen>
      {children}
    </LinkedSet>
  );
}
