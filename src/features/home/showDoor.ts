/** Gives a `Door` its name and note. */
export function showDoor(door: Element | null, words: readonly [string, string], href: string): void {
  for (const [place, text] of words.entries()) {
    const part = door?.children[place];
    if (part?.textContent !== text) part?.replaceChildren(text);
  }
  door?.setAttribute('href', href);
}
