import type { HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Cell, Position } from '../../engine';

/** A finger that stays down this many milliseconds is asking, not playing. */
const HOLD = 500;

function cellAt({ target }: Event): Cell | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>('[data-cell]')?.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

interface Preview {
  readonly cell?: Cell;
  /** By a finger, whose lifting then plays nothing. */
  readonly isHeld: boolean;
  /** For an element around the board. */
  readonly listeners: HTMLAttributes<HTMLDivElement>;
}

/** The hollow that is pointed at, focused or held. It is forgotten when the position changes. */
export function usePreview(position: Position, isOn: boolean): Preview {
  const [last, setLast] = useState<{ position: Position; cell?: Cell }>();
  const press = useRef<{ timer?: number; wasHeld?: boolean }>({});
  if (!isOn) return { isHeld: false, listeners: {} };

  const cell = last?.position === position ? last.cell : undefined;
  const show = (next?: Cell): void =>
    setLast((now) => (now?.position === position && now.cell === next ? now : { position, cell: next }));
  const release = (): void => clearTimeout(press.current.timer);

  const listeners: Preview['listeners'] = {
    onPointerMove: (event) => event.pointerType === 'mouse' && show(cellAt(event)),
    onPointerLeave: (event) => event.pointerType === 'mouse' && show(),
    onFocusIn: (event) =>
      event.target instanceof Element && event.target.matches(':focus-visible') && show(cellAt(event)),
    onFocusOut: () => press.current.timer === undefined && show(),
    onKeyDown: () => (press.current = {}),
    onPointerDown(event) {
      release();
      press.current = {};
      const held = cellAt(event);
      if (event.pointerType === 'mouse') return;
      show();
      if (held === undefined) return;
      press.current.timer = window.setTimeout(() => {
        press.current.wasHeld = true;
        show(held);
      }, HOLD);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onContextMenu: (event) => press.current.timer !== undefined && event.preventDefault(),
    onClickCapture(event) {
      if (press.current.wasHeld) event.stopPropagation();
      press.current.wasHeld = false;
    },
  };
  return { cell, isHeld: press.current.timer !== undefined, listeners };
}
