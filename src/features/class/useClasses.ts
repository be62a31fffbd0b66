import { useState } from 'preact/hooks';
import { useLive, useSaved } from '../../browser/useLive';
import { lastChange } from '../../storage/records/classes';
import type { Classes } from '../../storage/records/classes';
import { records } from '../../storage/registry';
import { askToPersist } from '../../storage/webStorage';
import type { Change } from './changes';
import { deliver } from './delivery';
import type { Delivery, Receipt } from './delivery';

/** What the last change did: in words, or as what became of each result. */
export interface News {
  readonly text?: string;
  readonly receipts?: readonly Receipt[];
}

/** The teacher's classes, and the one way to change them. */
export interface ClassStore {
  readonly data: Classes;
  readonly isSaved: boolean;
  readonly news?: News;
  /** Absent once anything else has changed the classes, in this tab or another, since that would be lost. */
  readonly undo?: (text: string) => void;
  readonly act: (change: Change, text?: string) => void;
  /** Any `earlier` receipts stay in the news. */
  readonly take: (deliveries: readonly Delivery[], earlier?: readonly Receipt[]) => Receipt[];
  readonly say: (text?: string) => void;
}

export function useClasses(): ClassStore {
  const data = useSaved(records.classes);
  const isSaved = useLive(() => records.classes.isSaved(), true);
  const [last, setLast] = useState<News & { before?: Classes; after?: Classes }>();

  function apply(change: Change, tell: () => News): void {
    askToPersist();
    const before = records.classes.read();
    // A clock may have been set back.
    const now = Math.max(Date.now(), lastChange(before) + 1);
    records.classes.update((latest) => change(latest, now));
    const news = tell();
    const isUndoable = news.text ?? news.receipts?.some(({ outcome }) => outcome !== 'repeat');
    setLast({ ...news, before: isUndoable ? before : undefined, after: records.classes.read() });
  }

  function take(deliveries: readonly Delivery[], earlier: readonly Receipt[] = []): Receipt[] {
    let receipts: Receipt[] = [];
    apply(
      (latest, now) => {
        const done = deliver(latest, deliveries, now);
        receipts = done.receipts;
        return done.data;
      },
      () => ({ receipts: [...receipts, ...earlier] }),
    );
    return receipts;
  }

  const before = last?.after === data ? last.before : undefined;
  function undo(text: string): void {
    if (before && records.classes.read() === data) records.classes.update(() => before);
    setLast({ text });
  }

  return {
    data,
    isSaved,
    news: last,
    undo: before && undo,
    act: (change, text) => apply(change, () => ({ text })),
    take,
    say: (text) => setLast({ text }),
  };
}
