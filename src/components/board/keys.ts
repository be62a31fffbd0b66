// Keys that work while a board has the focus, and only then (WCAG 2.1.4).
import { facing, isStore } from '../../engine/core';
import { toast } from '../ui/toast';

const cellOf = (hollow: Element | null): number => Number(hollow?.getAttribute('data-cell') ?? NaN);

/** Says the score (S), the whole board (B), or the pit that faces the one in focus (F). */
export function askBoard(wood: Element | null | undefined, key: string): void {
  const focused = cellOf(document.activeElement);
  const isAsked = key === 's' ? isStore : (cell: number): boolean => !isStore(focused) && cell === facing(focused);
  const names = [...(wood?.querySelectorAll('button.hollow') ?? [])]
    .filter((hollow) => isAsked(cellOf(hollow)))
    .map((hollow) => `${hollow.getAttribute('aria-label')}.`);
  const answer = key === 'b' ? wood?.getAttribute('data-told') : names.join(' ');
  if (answer) toast(answer);
}

export function onBoardKey({ key, currentTarget, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (repeat || altKey || ctrlKey || metaKey || !(currentTarget instanceof Element)) return;
  // The row that Tab stops on is the row that moves. Where that is both, the near one comes first.
  if (/^[1-6]$/.test(key))
    currentTarget.querySelectorAll<HTMLElement>('button.pit[tabindex="0"]')[Number(key) - 1]?.click();
  if (/^[sbf]$/i.test(key)) askBoard(currentTarget, key.toLowerCase());
}
