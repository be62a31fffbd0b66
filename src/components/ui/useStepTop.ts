import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A step that a tap has opened starts at the top of the page, with the focus on its heading. */
export function useStepTop<Root extends HTMLElement>(step: string | number, isTapped: boolean): RefObject<Root> {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    if (!isTapped) return;
    root.current?.querySelector('h2')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step, isTapped]);
  return root;
}
