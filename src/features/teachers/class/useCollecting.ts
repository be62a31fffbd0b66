import { useState } from 'preact/hooks';
import { excerpt } from '../../../engine/notation/text';
import type { Words } from '../../../i18n';
import { nameInSentence } from '../../../narration/names';
import { formatAssignment } from '../../../components/assignments/assignment';
import type { Assignment } from '../../../components/assignments/assignment';
import { codeLength } from '../../../components/assignments/code';
import { noteHandedOut } from '../../../components/assignments/handedOut';
import { LONGEST_PASTE, readResults } from './reading';
import type { Found, Refused } from './reading';
import { addRows, classes, isSameRun } from './record';

const MOST_TOLD = 10;

export interface Collecting {
  readonly added?: string;
  readonly problems: readonly string[];
  /** Each returns whether all of it was taken. */
  readonly take: (found: Found) => boolean;
  readonly takeText: (text: string) => boolean;
}

/** Adds results to the class in use, and says what came of it. The first `known` assignment is the one on show. */
export function useCollecting(t: Words, known: readonly Assignment[], onShow: (query: string) => void): Collecting {
  const [news, setNews] = useState<Pick<Collecting, 'added' | 'problems'>>({ problems: [] });

  function tell({ cause, text }: Refused): string {
    const name = new URLSearchParams(text.split('#').at(1)).get('name');
    return `${nameInSentence(name ?? excerpt(text.split('#').at(-1) ?? ''))}: ${t.refusals[cause]({ length: codeLength(known[0]) })}`;
  }

  function take({ rows, refused, assignments }: Found): boolean {
    const count = addRows(rows);
    const named = assignments.map(formatAssignment);
    named.forEach(noteHandedOut);
    const shown = rows.at(-1)?.set ?? named.at(-1);
    if (shown) onShow(shown);
    // A repeat keeps the name that it came with first.
    const held =
      rows.length === 1 &&
      classes
        .read()
        .classes.at(0)
        ?.rows.find((row) => isSameRun(row, rows[0]));
    const name = held && nameInSentence(held.name);
    const added = [
      count > 0 && (name ? t.collect.addedOne({ name }) : t.collect.added({ count })),
      rows.length > count && (name ? t.collect.repeatOne({ name }) : t.collect.repeats({ count: rows.length - count })),
      rows.length === 0 && shown && t.collect.assignmentAdded(),
    ];
    const problems = refused.slice(0, MOST_TOLD).map(tell);
    if (refused.length > MOST_TOLD) problems.push(t.refusals.more({ count: refused.length - MOST_TOLD }));
    if (!shown && refused.length === 0) problems.push(t.refusals.nothing());
    setNews({ added: added.filter(Boolean).join(' '), problems });
    return problems.length === 0;
  }

  function takeText(text: string): boolean {
    if (text.length <= LONGEST_PASTE) return take(readResults(text, known));
    setNews({ problems: [t.refusals.tooMuch({ limit: LONGEST_PASTE.toLocaleString(t.locale) })] });
    return false;
  }

  return { ...news, take, takeText };
}
