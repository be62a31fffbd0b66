import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../components/ui/Button';
import { Icon } from '../../../components/ui/Icon';
import { classes } from '../../../components/ui/classes';
import { useWords } from '../../../components/ui/useWords';

interface Props {
  /** The pictures, with the button that leads from them. */
  readonly shown: (tryIt: JSX.Element) => ComponentChildren;
  /** What takes their place. */
  readonly children: ComponentChildren;
}

/** Pictures that can give way to a board to play on. */
export function Tryable({ shown, children }: Props): JSX.Element {
  const t = useWords();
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
      <div class={classes({ shown: true, 'print-only': isTrying })}>{shown(tryIt)}</div>
      {isTrying && (
        <div class="screen-only">
          {children}
          <Button look="quiet" onClick={() => setTrying(false)}>
            <Icon name="back" />
            {t.guide.stopTrying()}
          </Button>
        </div>
      )}
    </div>
  );
}
