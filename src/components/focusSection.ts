/** Takes the reader to a part of the page, as a link would, but leaves the address alone. */
export function focusSection(id: string): void {
  const section = document.getElementById(id);
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}
