// A tap acts only on what the reader could see when they made it.
/** While stones are moving or paused, the picture is not the position that a tap would play. */
export const meaningOfTap = (isAtRest: boolean): 'play' | 'catchUp' => (isAtRest ? 'play' : 'catchUp');

export interface Tap {
  readonly x: number;
  readonly y: number;
  /** In milliseconds. */
  readonly time: number;
  /** Its place in a run of clicks, as the browser counts them. A key press is 0, and iOS calls every touch 1. */
  readonly count: number;
  readonly isTouch: boolean;
  /** The edges of the button that it pressed. */
  readonly box?: { readonly left: number; readonly right: number; readonly top: number; readonly bottom: number };
}

/** Too soon, in milliseconds, to have read what the first tap changed. */
const DOUBLE_TAP_TIME = 400;
/** How far a finger strays between the two, in pixels, unless it stays within the first button. */
const DOUBLE_TAP_REACH = 20;

/** Whether a tap only repeats the last one that counted. */
export function isSecondTap(tap: Tap, last: Tap): boolean {
  const { x, y } = tap;
  const isInBox = last.box && x > last.box.left && x < last.box.right && y > last.box.top && y < last.box.bottom;
  if (tap.count === 0 || !(isInBox || Math.hypot(x - last.x, y - last.y) <= DOUBLE_TAP_REACH)) return false;
  const isSoon = tap.time - last.time < DOUBLE_TAP_TIME;
  return tap.isTouch ? isSoon : tap.count === 2 || (tap.count > 2 && isSoon);
}
