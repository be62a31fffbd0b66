// Keys for whichever board has the focus, or else for the one that fills the screen.
import { facing, isStore } from '../../engine/core';
import { screenInSight } from '../ui/focus';
import { toast } from '../ui/toast';

/** A screen reader already has a name for each hollow. These are the ones that each question reads out. */
const QUESTIONS: Readonly<Record<string, ((cell: number, focused: number) => boolean) | undefined>> = {
  s: isStore,
  b: () => true,
  f: (cell, focused) => !isStore(focused) && cell === facing(focused),
};

const cellOf = (hollow: Element | null): number => Number(hollow?.getAttribute('data-cell') ?? NaN);

/** Says the score, the whole board, or the pit that faces the one in focus. */
export function askBoard(stage: Element | null, key: string): void {
  const asked = [...(stage?.querySelectorAll('button.hollow') ?? [])].filter((hollow) =>
    QUESTIONS[key]?.(cellOf(hollow), cellOf(document.activeElement)),
  );
  if (asked.length > 0) toast(asked.map((hollow) => `${hollow.getAttribute('aria-label')}.`).join(' '));
}

export function onBoardKey({ key, target, repeat, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  if (!/^[1-6sbf]$/i.test(key) || repeat || altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
  if (target.closest('input, textarea, select, dialog')) return;
  const stage = target.closest('.stage') ?? screenInSight() ?? null;
  // The row that Tab stops on is the row that moves. Where that is both, the near one comes first.
  const pit = stage?.querySelectorAll<HTMLElement>('button.pit[tabindex="0"]')[Number(key) - 1];
  if (/^[1-6]$/.test(key)) pit?.click();
  else askBoard(stage, key.toLowerCase());
}
