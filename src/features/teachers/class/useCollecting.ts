import { useState } from 'preact/hooks';
import { useStored } from '../../../browser/useSaved';
import { formatAssignment } from '../../../components/assignments/assignment';
import type { Assignment } from '../../../components/assignments/assignment';
import { codeLength } from '../../../components/assignments/code';
import { noteHandedOut } from '../../../components/assignments/handedOut';
import { useWords } from '../../../components/ui/useWords';
import { excerpt } from '../../../engine/notation/text';
import { nameInSentence } from '../../../narration/names';
import type { Row } from '../../../storage/records/classes';
import { records } from '../../../storage/registry';
import { LONGEST_PASTE, readResults } from './reading';
import type { Found, Refused } from './reading';
import { addRows, isSameRun } from './record';

const MOST_TOLD = 10;

export interface Collecting {
  readonly added?: string;
  readonly problems: readonly string[];
  /** Each returns whether all of it was taken. */
  readonly take: (found: Found) => boolean;
  readonly takeText: (text: string) => boolean;
}

/** Adds results to the class in use, and says what came of it. The first `known` assignment is the one on show. */
export function useCollecting(known: readonly Assignment[], onShow: (query: string) => void): Collecting {
  const t = useWords();
  const [news, setNews] = useState<Pick<Collecting, 'added' | 'problems'>>({ problems: [] });

  function tell({ cause, text }: Refused): string {
    const name = new URLSearchParams(text.split('#').at(1)).get('name');
    return `${nameInSentence(name ?? excerpt(text.split('#').at(-1) ?? ''))}: ${t.refusals[cause]({ length: codeLength(known[0]) })}`;
  }

  function tellAdded(rows: readonly Row[], count: number): string {
    // A repeat keeps the name that it came with first.
    const inClass = records.classes.read().classes.at(0)?.rows ?? [];
    const name = rows.length === 1 && nameInSentence(inClass.find((row) => isSameRun(row, rows[0]))?.name ?? '');
    const repeats = rows.length - count;
    if (name) return count > 0 ? t.collect.addedOne({ name }) : t.collect.repeatOne({ name });
    return [count > 0 && t.collect.added({ count }), repeats > 0 && t.collect.repeats({ count: repeats })]
      .filter(Boolean)
      .join(' ');
  }

  function tellRefused(refused: readonly Refused[]): string[] {
    const more = refused.length - MOST_TOLD;
    return [...refused.slice(0, MOST_TOLD).map(tell), ...(more > 0 ? [t.refusals.more({ count: more })] : [])];
  }

  function take({ rows, refused, assignments }: Found): boolean {
    const count = addRows(rows);
    const named = assignments.map(formatAssignment);
    named.forEach(noteHandedOut);
    const shown = rows.at(-1)?.set ?? named.at(-1);
    if (shown) onShow(shown);
    const problems = shown || refused.length > 0 ? tellRefused(refused) : [t.refusals.nothing()];
    setNews({ added: rows.length > 0 ? tellAdded(rows, count) : shown && t.collect.assignmentAdded(), problems });
    return problems.length === 0;
  }

  function takeText(text: string): boolean {
    if (text.length <= LONGEST_PASTE) return take(readResults(text, known));
    setNews({ problems: [t.refusals.tooMuch({ limit: LONGEST_PASTE.toLocaleString(t.locale) })] });
    return false;
  }

  // Nothing is called added until it is saved.
  const isSaved = useStored(() => records.classes.isSaved(), true);
  return { ...(isSaved ? news : { problems: [t.collect.notSaved(), ...news.problems] }), take, takeText };
}
