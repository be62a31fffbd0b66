import { useLayoutEffect, useState } from 'preact/hooks';
import type { Failed } from '../state/controller';
import { useEffectEvent } from './useEffectEvent';

export type Task<Value> =
  { readonly status: 'idle' | 'working' } | { readonly status: 'done'; readonly value: Value } | Failed;

/**
 * Does slow work once for each `subject`, and none while that is undefined. A result belongs to its subject, so one
 * that comes late is never seen.
 */
export function useTask<Subject, Value>(
  subject: Subject | undefined,
  work: (subject: Subject, signal: AbortSignal) => Promise<Value>,
): Task<Value> {
  const [retried, setRetried] = useState<{ subject: Subject }>();
  const retry = retried?.subject === subject ? retried : undefined;
  const [last, setLast] = useState<{ subject: Subject; retry?: object; task: Task<Value> }>();

  const start = useEffectEvent(work);
  useLayoutEffect(() => {
    if (subject === undefined) return undefined;
    const working = new AbortController();
    const settle = (task: Task<Value>): void => {
      if (!working.signal.aborted) setLast({ subject, retry, task });
    };
    start(subject, working.signal).then(
      (value) => settle({ status: 'done', value }),
      (error) =>
        settle({
          status: 'failed',
          error,
          retry: () => setRetried({ subject }),
          isRepeated: retry !== undefined,
        }),
    );
    return () => working.abort();
  }, [subject, retry]);

  if (subject === undefined) return { status: 'idle' };
  return last?.subject === subject && last.retry === retry ? last.task : { status: 'working' };
}
