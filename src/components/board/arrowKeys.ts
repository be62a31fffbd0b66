/** For each key, the seat that it leads to from each seat. Seats 6 and 13 are the right and left stores. */
// prettier-ignore
const TOWARD: Readonly<Record<string, readonly number[] | undefined>> = {
  //           near row                store  far row                 store
  ArrowLeft:  [13,  0,  1, 2, 3, 4,    5,     8, 9, 10, 11, 12, 13,   13],
  ArrowRight: [ 1,  2,  3, 4, 5, 6,    6,     6, 7,  8,  9, 10, 11,    0],
  ArrowUp:    [12, 11, 10, 9, 8, 7,    7,     7, 8,  9, 10, 11, 12,   12],
  ArrowDown:  [ 0,  1,  2, 3, 4, 5,    5,     5, 4,  3,  2,  1,  0,    0],
};

const MIRRORED: Partial<Record<string, string>> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

/** For each key on an upright board, the one that does the same on a lying board. */
const UPRIGHT: Partial<Record<string, string>> = {
  ArrowUp: 'ArrowLeft',
  ArrowDown: 'ArrowRight',
  ArrowLeft: 'ArrowDown',
  ArrowRight: 'ArrowUp',
};

/** Moves the focus between hollows as they lie on the screen. */
export function followArrowKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const hollows = [...event.currentTarget.querySelectorAll('button')];
  const seatOf = (hollow: Element): number => Number(/seat-(\d+)/.exec(hollow.className)?.[1]);
  const focused = hollows.find((hollow) => hollow === event.target);
  const turned = (key: string, within: string, keys: typeof MIRRORED): string =>
    (event.currentTarget.closest(within) && keys[key]) ?? key;
  const key = turned(turned(event.key, '.mirrored', MIRRORED), '.upright', UPRIGHT);
  const seat = focused && !event.altKey && !event.metaKey ? TOWARD[key]?.[seatOf(focused)] : undefined;
  if (seat === undefined) return;
  event.preventDefault();
  hollows.find((hollow) => seatOf(hollow) === seat)?.focus();
}
