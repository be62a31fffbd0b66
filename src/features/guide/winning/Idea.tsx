import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { withLocale } from '../../../components/ui/useWords';
import type { Demonstration } from '../../../content/howToWin';
import { playPits } from '../../../engine/turns';
import type { Exercise } from '../../../tutor';
import { BeforeAfter, changeOf } from '../BeforeAfter';
import { Trial } from '../article/Trial';
import { Tryable } from '../article/Tryable';

interface Props {
  readonly shown?: Demonstration;
  readonly exercise: Exercise;
  /** The words about the pictures, which go away with them. */
  readonly children?: ComponentChildren;
}

/** An idea before and after, to watch, and then to try on another board. */
export const Idea = withLocale(function Idea({ shown, exercise, children }: Props): JSX.Element {
  const change = useMemo(() => shown && changeOf(playPits(shown.position, shown.pits, shown.rules)), [shown]);
  const trial = <Trial exercise={exercise} />;
  if (!change)
    return (
      <div class="screen-only">
        {children}
        {trial}
      </div>
    );
  return (
    <Tryable
      shown={(main) => (
        <>
          {children}
          <BeforeAfter {...{ change, main }} isMirrored={false} hasLabels />
        </>
      )}
    >
      {trial}
    </Tryable>
  );
});
