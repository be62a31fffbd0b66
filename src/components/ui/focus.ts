import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Takes the reader to a part of the page, as a link would, but leaves the address alone. */
export function goTo(selector: string, scrolls = true): void {
  const part = document.querySelector<HTMLElement>(selector);
  if (!part) return;
  if (part.tabIndex < 0) part.tabIndex = -1;
  part.focus({ preventScroll: true });
  if (!scrolls) return;
  (part.closest('.stage') ?? part).scrollIntoView();
  // It may lie under its stage's screen.
  part.scrollIntoView({ block: 'nearest' });
}

/** The same, once the page has been drawn again. */
export const goToSoon = (selector: string, scrolls = true): void =>
  void requestAnimationFrame(() => goTo(selector, scrolls));

/** When a render removes the control that had the focus, the focus goes to the first of `heirs` that is in `root`. */
export function useFocusHeir(root: RefObject<HTMLElement>, heirs: readonly string[]): void {
  const focused = useRef<Element | null>(null);
  // Read before the render changes the page.
  if (root.current) focused.current = root.current.contains(document.activeElement) ? document.activeElement : null;

  useLayoutEffect(() => {
    if (!focused.current || focused.current.isConnected || document.activeElement !== document.body) return;
    const found = heirs.map((heir) => root.current?.querySelector<HTMLElement>(heir));
    found.find(Boolean)?.focus({ preventScroll: true });
  });
}

/** The stage that fills the screen, if one does. A lesson has several, and hides all but one. */
export const screenInSight = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>('.stage.screen')].find(({ offsetParent }) => offsetParent);
