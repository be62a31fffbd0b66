import { isSecondTap } from './taps';
import type { Tap } from './taps';

/** Controls that are meant to be pressed again and again, such as a number pad, sit inside `data-repeats`. */
const onceOnly = (target: EventTarget | null): Element | null =>
  target instanceof Element && !target.closest('[data-repeats]') ? target.closest('button, a, summary') : null;

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Makes a double tap, or a held Enter, count once on the whole page, whatever has come under the finger since. */
export function guardDoubleTaps(): void {
  let last: Tap | undefined;
  // A tap is timed from the press, so that a long hold is not the first half of a double tap.
  let press = { time: 0, isTouch: false };
  addEventListener(
    'pointerdown',
    (event) => (press = { time: event.timeStamp, isTouch: event.pointerType !== 'mouse' }),
    true,
  );
  addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && onceOnly(event.target) && ignore(event),
    true,
  );
  addEventListener(
    'click',
    (event) => {
      const box = onceOnly(event.target)?.getBoundingClientRect();
      const tap = { x: event.clientX, y: event.clientY, count: event.detail, box, ...press };
      if (last && isSecondTap(tap, last)) ignore(event);
      else if (tap.count > 0) last = box && tap;
    },
    true,
  );
}
