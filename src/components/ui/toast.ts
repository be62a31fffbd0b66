let timer: number | undefined;

/** Says something briefly, on the screen and to a screen reader. */
export function toast(text: string): void {
  const region = document.getElementById('toast');
  region?.replaceChildren(text);
  clearTimeout(timer);
  timer = window.setTimeout(() => region?.replaceChildren(), 2500 + text.length * 100);
}
