// An assignment is remembered when it is shown, so that a typed code can be matched to it.
import { useLayoutEffect } from 'preact/hooks';
import { listen } from '../../browser/events';
import { records } from '../../storage/registry';

const TYPING_PAUSE_MS = 1500;

export function noteHandedOut(query: string): void {
  if (records.assignments.read().assignments[0] === query) return;
  records.assignments.update(({ assignments }) => ({ assignments: [...new Set([query, ...assignments])] }));
}

/** Each letter of a title makes another assignment, so one that is being typed waits for a pause. */
export function useHandedOut(query?: string): void {
  useLayoutEffect(() => {
    if (!query) return undefined;
    const note = (): void => noteHandedOut(query);
    if (!document.activeElement?.matches('input:read-write')) return note();
    const timer = setTimeout(note, TYPING_PAUSE_MS);
    const stop = listen(['focusout', 'pagehide'], note);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [query]);
}
