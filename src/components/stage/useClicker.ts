import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFramed } from '../../browser/parentPage';

/** Some clickers send the page keys, and others send arrows or Space. */
const STEPS: Readonly<Record<string, 1 | -1 | undefined>> = {
  ' ': 1,
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** The board is part of someone else's page, and a pupil's keys are for getting about that page. */
// eslint-disable-next-line compat/compat -- Where there is no full screen, it is undefined.
export const isInPage = (): boolean => isFramed() && !document.fullscreenElement;

/** There, and while a small window has more of the page to show, Up and Down keys are needed for scrolling. */
function isForScrolling(key: string): boolean {
  const { scrollHeight, clientHeight, scrollTop } = document.documentElement;
  const hidden = key.endsWith('Up') ? scrollTop : scrollHeight - clientHeight - scrollTop;
  return /(Up|Down| )$/.test(key) && (isInPage() || hidden > 1);
}

function isForControl(key: string, control: Element, isAtRest: boolean): boolean {
  if (key === ' ') return control.matches('button, select, summary');
  return key.startsWith('Arrow') && control.matches(isAtRest ? 'select, .hollow' : 'select');
}

/** Listens for a step, wherever the focus is. On a board at rest, the arrow keys still move from pit to pit. */
export function useClicker(isAtRest: boolean, onStep: (by: 1 | -1, isHeld: boolean) => void): void {
  // A pit or a speed that was chosen with the mouse has the focus too, but must not take the clicker's arrows.
  const isByMouse = useRef(false);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
      if (key === 'Tab' || key === 'Enter') isByMouse.current = false;
      const by = STEPS[key];
      if (!by || altKey || ctrlKey || metaKey || isForScrolling(key) || !(target instanceof Element)) return;
      if (target.closest('dialog, input')) return;
      if (!isByMouse.current && isForControl(key, target, isAtRest)) return;
      event.preventDefault();
      event.stopPropagation();
      onStep(by, repeat);
    };
    const onPress = (): void => void (isByMouse.current = true);
    addEventListener('keydown', onKey, true);
    addEventListener('pointerdown', onPress);
    return () => {
      removeEventListener('keydown', onKey, true);
      removeEventListener('pointerdown', onPress);
    };
  });
}
