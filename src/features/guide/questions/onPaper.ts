import { listen } from '../../../browser/events';

/** Every question is open on paper, and only there. */
export function openQuestionsOnPaper(): void {
  listen(['beforeprint'], () => {
    const closed = [...document.querySelectorAll<HTMLDetailsElement>('.question:not([open])')];
    const setOpen = (isOpen: boolean): void => closed.forEach((question) => (question.open = isOpen));
    setOpen(true);
    addEventListener('afterprint', () => setOpen(false), { once: true });
  });
}
