import type { HTMLAttributes } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cellAt } from '../../components/board/Hollow';
import type { Cell, Position } from '../../engine/core';

/** A finger that stays down this many milliseconds is asking, not playing. */
const HOLD = 500;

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

  const cellIn = (seen: typeof last): Cell | undefined => (seen?.position === position ? seen.cell : undefined);
  const show = (next?: Cell): void => setLast((now) => (cellIn(now) === next ? now : { position, cell: next }));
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
  return { cell: cellIn(last), isHeld: press.current.timer !== undefined, listeners };
}
