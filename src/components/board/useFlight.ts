import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { CELLS } from '../../engine/core';
import type { Board, Cell } from '../../engine/core';
import type { Hand } from '../../tutor';

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** When one of `count` stones leaves for the store, and how long it flies. */
export const scoopOf = (stone: number, count: number, flightTime: number): { delay: number; duration: number } => ({
  delay: stone * flightTime * Math.min(0.22, 1.8 / count),
  duration: flightTime * 1.5,
});

/** A stone comes from `x` and `y` pixels away, and falls and settles in the hollow that fills `box`. */
function drop(stone: SVGCircleElement, [x, y]: [number, number], box: DOMRect, timing: EffectTiming): void {
  const { width, height } = stone.ownerSVGElement?.viewBox.baseVal ?? box;
  const unit = Math.max(width / box.width, height / box.height);
  const from = `translate(${x * unit - stone.cx.baseVal.value}px, ${y * unit - stone.cy.baseVal.value}px)`;
  const path = [
    { transform: from, easing: 'ease-in-out' },
    { transform: 'scale(1.35)', offset: 0.68, easing: 'ease-in' },
    { transform: 'scale(0.92)', offset: 0.88 },
    { transform: 'none' },
  ];
  stone.animate(path, { ...timing, fill: 'backwards' });
}

/** When many hollows change at once, the board was reset or skipped: no stone traveled. */
const hasTraveled = (sources: readonly Cell[], gained: readonly Cell[], hand?: Hand): boolean =>
  sources.length > 0 && (gained.length === 1 || (gained.length === 0 && hand !== undefined));

/** Flies new stones in from wherever stones just left. It compares two pictures, and knows no rules. */
export function useFlight(board: Board, hand: Hand | undefined, duration: number): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null);
  const last = useRef({ board, hand });

  const flyStones = useEffectEvent(() => {
    const before = last.current;
    last.current = { board, hand };
    const sources = before.hand ? [before.hand.cell] : CELLS.filter((cell) => board[cell] < before.board[cell]);
    const gained = CELLS.filter((cell) => board[cell] > before.board[cell]);
    if (!hasTraveled(sources, gained, before.hand) || prefersReducedMotion()) return;

    const bowls = CELLS.map((cell) => root.current?.querySelector(`[data-cell="${cell}"] .bowl`));
    // Measured before anything moves, because each animation that starts would force another layout.
    const boxes = bowls.map((bowl) => bowl?.getBoundingClientRect() ?? new DOMRect());
    const between = (from: Cell, to: Cell): [number, number] => {
      const [start, end] = [boxes[from], boxes[to]];
      return [start.x + start.width / 2 - end.x - end.width / 2, start.y + start.height / 2 - end.y - end.height / 2];
    };

    for (const cell of gained) {
      const stones = [...(bowls[cell]?.querySelectorAll('circle') ?? [])].slice(before.board[cell]);
      stones.forEach((stone, index) => {
        const timing = before.hand ? { duration } : scoopOf(index, stones.length, duration);
        drop(stone, between(sources[Math.floor((index * sources.length) / stones.length)], cell), boxes[cell], timing);
      });
    }
    if (!hand || !before.hand) return;
    const [x, y] = between(sources[0], hand.cell);
    // The hand keeps to the lane.
    const from = root.current?.closest('.upright') ? `translateY(${y}px)` : `translateX(${x}px)`;
    root.current
      ?.querySelector('.hand')
      ?.animate([{ transform: from }, { transform: 'none' }], { duration, easing: 'ease-in-out' });
  });
  useLayoutEffect(() => flyStones(), [board, hand?.cell]);

  return root;
}
