import { useState } from 'preact/hooks';
import { useClassroom } from '../../components/classroom/useClassroom';
import type { OpenClassroom } from '../../components/classroom/useClassroom';
import type { Outcome } from '../../storage/classes/store';
import type { Change, Classroom } from '../../storage/classes/types';
import { askToPersist } from '../../storage/webStorage';
import { deliver } from './delivery';
import type { Delivery, Receipt } from './delivery';

/** What the last change did: in words, or as what became of each result. */
export interface News {
  readonly text?: string;
  readonly receipts?: readonly Receipt[];
}

/** The teacher's classes, and the one way to change them. */
export interface ClassStore extends OpenClassroom {
  readonly news?: News;
  /** Absent once anything else has changed the classes, in this tab or another, since that would be lost. */
  readonly undo?: (text: string) => void;
  readonly act: (change: Change, text?: string) => void;
  /** `openIn` names the class that may gain a pupil. It sees the classes as they are inside the transaction. */
  readonly take: (
    deliveries: readonly Delivery[],
    openIn?: (data: Classroom) => string | undefined,
  ) => Promise<Receipt[]>;
  readonly say: (text?: string) => void;
}

export function useClasses(): ClassStore {
  const classroom = useClassroom();
  const [last, setLast] = useState<News & { outcome?: Outcome }>();

  async function apply(change: Change, tell: () => News): Promise<void> {
    askToPersist();
    const outcome = await classroom.run(change);
    const news = tell();
    const isUndoable = news.text ?? news.receipts?.some((receipt) => receipt.outcome !== 'repeat');
    setLast({ ...news, outcome: isUndoable ? outcome : undefined });
  }

  const take: ClassStore['take'] = async (deliveries, openIn) => {
    let receipts: Receipt[] = [];
    const change: Change = (latest, now) => {
      const done = deliver(latest, deliveries, now, openIn?.(latest));
      receipts = done.receipts;
      return done.data;
    };
    await apply(change, () => ({ receipts }));
    return receipts;
  };

  async function undo({ before, after }: Outcome, text: string): Promise<void> {
    const undone = await classroom.run((latest) => (latest.revision === after.revision ? before : latest));
    setLast(undone.before.revision === after.revision ? { text } : undefined);
  }

  const { outcome } = last ?? {};
  const canUndo = outcome?.isSaved && outcome.after.revision === classroom.data.revision;
  return {
    ...classroom,
    news: last,
    undo: canUndo ? (text) => void undo(outcome, text) : undefined,
    act: (change, text) => void apply(change, () => ({ text })),
    take,
    say: (text) => setLast(text ? { text } : undefined),
  };
}
