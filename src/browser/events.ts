export { listen } from '../storage/changes';

/** Listens for clicks on whatever matches, now or later. */
export function onClick(selector: string, listener: (element: HTMLElement, event: MouseEvent) => void): void {
  document.addEventListener('click', (event) => {
    const element = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
    if (element) listener(element, event);
  });
}
