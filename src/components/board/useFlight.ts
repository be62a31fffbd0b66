import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useEffectEvent } from '../../browser/useEffectEvent';
import { CELLS } from '../../engine/core';
import type { Board, Cell } from '../../engine/core';
import type { Hand } from '../../tutor';

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Flies new stones in from wherever stones just left. It compares two pictures, and knows no rules. */
export function useFlight(board: Board, hand: Hand | undefined, duration: number): RefObject<HTMLDivElement> {
  const root = useRef<HTMLDivElement>(null);
  const last = useRef({ board, hand });

  const flyStones = useEffectEvent(() => {
    const before = last.current;
    last.current = { board, hand };
    const sources = before.hand ? [before.hand.cell] : CELLS.filter((cell) => board[cell] < before.board[cell]);
    const gained = CELLS.filter((cell) => board[cell] > before.board[cell]);
    // When many hollows change at once, the board was reset or skipped: no stone traveled.
    if (sources.length === 0 || gained.length > 1 || (gained.length === 0 && !before.hand) || prefersReducedMotion())
      return;

    const within = (cell: Cell, selector: string): Element[] => [
      ...(root.current?.querySelectorAll(`[data-cell="${cell}"] ${selector}`) ?? []),
    ];
    // Measured before anything moves, because each animation that starts would force another layout.
    const boxes = CELLS.map((cell) => within(cell, '.bowl')[0].getBoundingClientRect());
    const fly = (element: Element, from: Cell, to: Cell, isDrawn: boolean): void => {
      const [start, end] = [boxes[from], boxes[to]];
      // Inside the drawing of a hollow, its shorter side is 100.
      const unit = isDrawn ? 100 / Math.min(end.width, end.height) : 1;
      const x = (start.x + start.width / 2 - end.x - end.width / 2) * unit;
      const y = (start.y + start.height / 2 - end.y - end.height / 2) * unit;
      element.animate([{ transform: `translate(${x}px, ${y}px)` }, { transform: 'none' }], {
        duration,
        // A row is swept a pit at a time.
        delay: sources.length > 2 ? sources.indexOf(from) * duration * 0.3 : 0,
        fill: 'backwards',
        easing: 'ease-in-out',
      });
    };

    for (const cell of gained) {
      within(cell, '.bowl > .stones circle')
        .slice(before.board[cell])
        .forEach((stone, index) => fly(stone, sources[index % sources.length], cell, true));
    }
    if (hand && before.hand) within(hand.cell, '.hand').forEach((held) => fly(held, sources[0], hand.cell, false));
  });
  useLayoutEffect(() => flyStones(), [board, hand?.cell]);

  return root;
}
