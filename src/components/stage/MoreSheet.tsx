import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listen } from '../../browser/events';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';
import './more-sheet.css';

/** The More button and its sheet. It is no modal dialog, which would silence the toasts and the board's own replies. */
export function MoreSheet({ children }: { children: () => ComponentChildren }): JSX.Element {
  const t = useWords();
  const root = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const onEvent = (event: Event): void => {
      const isInside = event.target instanceof Node && root.current?.contains(event.target);
      if (event.type !== 'keydown') return void (isInside || setOpen(false));
      if ((event as KeyboardEvent).key !== 'Escape' || root.current?.querySelector('dialog')) return;
      setOpen(false);
      root.current?.querySelector('button')?.focus();
    };
    return isOpen ? listen(['focusin', 'hashchange', 'keydown'], onEvent) : undefined;
  }, [isOpen]);

  return (
    <div ref={root} class="more with-script">
      <Button look="quiet" label={t.page.more()} isExpanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon name="more" />
      </Button>
      {isOpen && <div class="scrim" onClick={() => setOpen(false)} />}
      {isOpen && <div class="stage-more">{children()}</div>}
    </div>
  );
}
