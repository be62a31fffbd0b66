// For people whose store is on their left. It changes no move, so it stands beside a game's rules, not in them.

/** False until a page that can be mirrored has read its address, as it was in the build. */
let isMirrored = false;
let isTurnedOff = false;

/** A query, with the mirror that is on this page. */
export function withMirror(query: string): string {
  // A link that says no must go on saying so, or the device's choice would take over.
  const isSaid = isMirrored || isTurnedOff;
  return [query, isSaid && `mirror=${isMirrored}`].filter(Boolean).join('&');
}

export function showMirror(isOn: boolean, isSavedOn: boolean): void {
  isMirrored = isOn;
  isTurnedOff = isSavedOn && !isOn;
}
