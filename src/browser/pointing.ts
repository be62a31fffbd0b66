import { listen, onClick } from './events';

const WORDS = '[data-points]';

/** The hollows that some words name, on every board of their step or section. */
function hollowsOf(words: HTMLElement): Element[] {
  const selector = words.dataset.points?.replace(/\d+/g, '[data-cell="$&"]').replaceAll(' ', ',') ?? '';
  return [...(words.closest('[data-step], section')?.querySelectorAll(selector) ?? [])];
}

function light({ target }: Event): void {
  const words = target instanceof Element ? target.closest<HTMLElement>(WORDS) : null;
  const pointing = words ?? document.querySelector<HTMLElement>(`${WORDS}:focus`);
  for (const lit of document.querySelectorAll('[data-pointed]')) lit.removeAttribute('data-pointed');
  for (const part of pointing ? [pointing, ...hollowsOf(pointing)] : []) part.setAttribute('data-pointed', '');
}

/** Touching, hovering on or focusing words that point at a board lights up what they name. */
export function followPointingWords(): void {
  listen(['pointerover', 'focusin', 'click'], light);
  // On a phone the board may be below the screen. As much of it comes into sight as leaves the words there too.
  onClick(WORDS, (words) => {
    for (const part of [hollowsOf(words).at(0)?.closest('.board'), words]) part?.scrollIntoView({ block: 'nearest' });
  });
}
