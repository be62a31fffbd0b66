// A typed code does not say what it is for, so it is tried against the assignments that this device has given out.
import { useLayoutEffect } from 'preact/hooks';
import { listen } from '../../browser/events';
import { PREFIX } from '../../storage/keys';
import { records } from '../../storage/registry';
import { readText, writeText } from '../../storage/webStorage';

/** Lists an assignment on the class page, once its link, code or sheet has been taken. */
export function noteHandedOut(query?: string): void {
  if (!query || records.assignments.read().assignments[0] === query) return;
  records.assignments.update(({ assignments }) => ({ assignments: [...new Set([query, ...assignments])] }));
}

const SHOWN = `${PREFIX}shown`;
const MOST_SHOWN = 30;

/** Those that this tab has only shown. They are listed nowhere, but a class may have scanned one off the screen. */
export const shownAssignments = (): string[] => readText(SHOWN, 'sessionStorage')?.split('\n') ?? [];

/** For a page that shows an assignment, and hands it out if it is printed. */
export function useShownAssignment(query?: string): void {
  useLayoutEffect(() => {
    if (!query) return undefined;
    writeText(SHOWN, [...new Set([query, ...shownAssignments()])].slice(0, MOST_SHOWN).join('\n'), 'sessionStorage');
    return listen(['beforeprint'], () => noteHandedOut(query));
  }, [query]);
}
