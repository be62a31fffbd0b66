/** For each seat, where the left, right, up and down keys lead. Seats 6 and 13 are the right and left stores. */
function seatToward(seat: number, key: string): number | undefined {
  const isNear = seat < 6;
  const isFar = seat > 6 && seat < 13;
  switch (key) {
    case 'ArrowLeft':
      return isFar ? seat + 1 : seat === 13 ? seat : (seat + 13) % 14;
    case 'ArrowRight':
      return isFar ? seat - 1 : seat === 6 ? seat : (seat + 1) % 14;
    case 'ArrowUp':
      return isNear ? 12 - seat : isFar ? seat : seat === 6 ? 7 : 12;
    case 'ArrowDown':
      return isFar ? 12 - seat : isNear ? seat : seat === 6 ? 5 : 0;
  }
  return undefined;
}

const MIRRORED: Partial<Record<string, string>> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

/** Moves the focus between hollows as they lie on the screen. */
export function followArrowKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const hollows = [...event.currentTarget.querySelectorAll('button')];
  const seatOf = (hollow: Element): number => Number(/seat-(\d+)/.exec(hollow.className)?.[1]);
  const focused = hollows.find((hollow) => hollow === event.target);
  const key = event.currentTarget.closest('.mirrored') ? (MIRRORED[event.key] ?? event.key) : event.key;
  const seat = focused && !event.altKey && !event.metaKey ? seatToward(seatOf(focused), key) : undefined;
  if (seat === undefined) return;
  event.preventDefault();
  hollows.find((hollow) => seatOf(hollow) === seat)?.focus();
}
