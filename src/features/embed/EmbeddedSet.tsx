import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { address } from '../../browser/address';
import { isFramed } from '../../browser/parentPage';
import { LinkedAssignment } from '../../components/assignments/LinkedAssignment';
import { AssignedRun, SetRun } from '../../components/assignments/SetRun';
import { noteHandedOut } from '../../components/assignments/handedOut';
import { assignmentOf, formatSet } from '../../components/assignments/link';
import type { PuzzleSet } from '../../components/assignments/link';
import { tellAssignment } from '../../components/assignments/names';
import type { LessonTitles } from '../../components/assignments/names';
import { useRun } from '../../components/assignments/useRun';
import type { Running } from '../../components/assignments/useRun';
import { useClicker } from '../../components/stage/useClicker';
import { Button } from '../../components/ui/Button';
import { useWords, withLocale } from '../../components/ui/useWords';
import { pathTo } from '../../i18n';
import { freshRun, projectedRun } from '../../state/run/sets';
import { ProjectedExercise } from './ProjectedExercise';

function ShowEnd({ running: { run, ask } }: { running: Running }): JSX.Element {
  const t = useWords();
  const onBack = (): void => ask({ kind: 'goTo', at: run.ids.length - 1 });
  useClicker(true, (by) => by === -1 && onBack());
  return (
    <div class="set-ending">
      <h2>{t.embed.ended()}</h2>
      <div class="actions">
        <Button look="main" onClick={() => ask({ kind: 'switch', run: freshRun(run) })}>
          {t.exercise.restart()}
        </Button>
        <Button onClick={onBack}>{t.setRun.back()}</Button>
      </div>
    </div>
  );
}

function Puzzle(props: Omit<ComponentProps<typeof ProjectedExercise>, 'href'>): JSX.Element {
  const t = useWords();
  return <ProjectedExercise {...props} href={pathTo(t.locale, `/set/${address.search}`)} />;
}

/** Each class starts at the beginning. */
function ProjectedSet({ set }: { set: PuzzleSet }): JSX.Element {
  const t = useWords();
  const running = useRun(() => projectedRun(set.puzzles));
  useLayoutEffect(() => noteHandedOut(formatSet(set)), [set]);
  return (
    <SetRun
      {...{ running, Puzzle }}
      title={tellAssignment(t, assignmentOf(set))}
      ending={<ShowEnd running={running} />}
    />
  );
}

export const EmbeddedSet = withLocale(function EmbeddedSet({ titles }: { titles: LessonTitles }): JSX.Element {
  return (
    <LinkedAssignment titles={titles}>
      {(set) =>
        // A window of its own is the projector's, and a frame is one pupil's.
        !isFramed() ? (
          <ProjectedSet set={set} />
        ) : (
          <AssignedRun assignment={assignmentOf(set)} puzzles={set.puzzles} Puzzle={Puzzle} />
        )
      }
    </LinkedAssignment>
  );
});
