import type { JSX } from 'preact';
import { useOpeningSearch } from '../../browser/useLive';
import { LinkedAssignment } from '../../components/assignments/LinkedAssignment';
import { AssignedRun } from '../../components/assignments/SetRun';
import { assignmentOf } from '../../components/assignments/link';
import type { LessonTitles } from '../../components/assignments/names';
import { useWords, withLocale } from '../../components/ui/useWords';
import { readQuery } from '../../engine/core';
import { tidy } from '../../engine/notation/text';
import { pathTo } from '../../i18n';
import { MISTAKES } from '../../tutor/mistakes';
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

  return (
    <LinkedAssignment {...{ titles, exit }}>
      {(set) => <AssignedRun assignment={assignmentOf(set)} puzzles={set.puzzles} exit={exit} />}
    </LinkedAssignment>
  );
});
