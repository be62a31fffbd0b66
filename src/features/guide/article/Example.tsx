import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Marked } from '../../../components/prose/Marked';
import { useWords, withLocale } from '../../../components/ui/useWords';
import { exampleExercise } from '../../../content/examples';
import type { ExampleId } from '../../../content/examples';
import { BeforeAfter } from '../BeforeAfter';
import { useHouse } from '../useHouse';
import type { House } from '../useHouse';
import { Trial } from './Trial';
import { Tryable } from './Tryable';
import { exampleChange, tellExample } from './examples';

interface Props {
  readonly id: ExampleId;
}

function Shown({ id, house, main }: Props & { house: House; main?: ComponentChildren }): JSX.Element {
  const t = useWords();
  const { rules, isMirrored } = house;
  const change = useMemo(() => exampleChange(t, id, rules), [t, id, rules]);
  return (
    <>
      {id !== 'setup' && (
        <p>
          <Marked {...tellExample(t, id, rules)} />
        </p>
      )}
      <BeforeAfter {...{ change, isMirrored, main }} />
    </>
  );
}

/** Other rules start it afresh. */
function HouseTrial({ id, house }: Props & { house: House }): JSX.Element {
  return <Trial key={house.query} exercise={exampleExercise(id, house)} isMirrored={house.isMirrored} />;
}

/** A rule before and after, to watch or to try in place. */
export const Example = withLocale(function Example({ id }: Props): JSX.Element {
  const house = useHouse();
  return (
    <Tryable shown={(tryIt) => <Shown {...{ id, house }} main={tryIt} />}>
      <HouseTrial {...{ id, house }} />
    </Tryable>
  );
});

/** The capture puzzle, with its answer folded away. */
export const Puzzle = withLocale(function Puzzle(): JSX.Element {
  const t = useWords();
  const house = useHouse();
  return (
    <div class="example puzzle">
      {house.rules.capture !== 'none' && (
        <>
          <p>{t.guide.puzzle()}</p>
          <HouseTrial id="puzzle" house={house} />
          <details>
            <summary>{t.guide.answer()}</summary>
            <Shown id="puzzle" house={house} />
          </details>
        </>
      )}
    </div>
  );
});
