import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Marked } from '../../../components/prose/Marked';
import { Button } from '../../../components/ui/Button';
import { Icon } from '../../../components/ui/Icon';
import { classes } from '../../../components/ui/classes';
import { useWords, withLocale } from '../../../components/ui/useWords';
import type { ExampleId } from '../../../content/examples';
import { BeforeAfter } from '../BeforeAfter';
import { useHouse } from '../useHouse';
import type { House } from '../useHouse';
import { Trial } from './Trial';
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

/** A rule before and after, to watch or to try in place. */
export const Example = withLocale(function Example({ id }: Props): JSX.Element {
  const t = useWords();
  const house = useHouse();
  const [isTrying, setTrying] = useState<boolean>();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isTrying === undefined) return;
    root.current?.querySelector<HTMLElement>(isTrying ? '.stage-task' : '.main')?.focus({ preventScroll: true });
    for (const part of isTrying ? ['.stage', '.stage-task'] : ['.main'])
      root.current?.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  }, [isTrying]);

  const tryIt = (
    <Button look="main" onClick={() => setTrying(true)}>
      {t.guide.tryIt()}
    </Button>
  );
  return (
    <div ref={root} class="example">
      {/* Paper has the pictures, whatever is on the screen. */}
      <div class={classes({ shown: true, 'print-only': isTrying })}>
        <Shown {...{ id, house }} main={tryIt} />
      </div>
      {isTrying && (
        <div class="screen-only">
          <Trial {...{ id, house }} />
          <Button look="quiet" onClick={() => setTrying(false)}>
            <Icon name="back" />
            {t.guide.stopTrying()}
          </Button>
        </div>
      )}
    </div>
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
          <Trial id="puzzle" house={house} />
          <details>
            <summary>{t.guide.answer()}</summary>
            <Shown id="puzzle" house={house} />
          </details>
        </>
      )}
    </div>
  );
});
