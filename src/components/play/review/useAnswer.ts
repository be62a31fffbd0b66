import { useEffect, useState } from 'preact/hooks';

interface Answer<Value> {
  readonly value?: Value;
  readonly hasFailed: boolean;
  readonly retry: () => void;
}

/** Does slow work once for each `subject`. An answer belongs to its subject, so one that comes late is never seen. */
export function useAnswer<Subject, Value>(
  subject: Subject,
  ask: (subject: Subject, signal: AbortSignal) => Promise<Value>,
): Answer<Value> {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ subject: Subject; tries: number; value?: Value }>();

  useEffect(() => {
    const asking = new AbortController();
    const settle = (value?: Value): void => {
      if (!asking.signal.aborted) setLast({ subject, tries, value });
    };
    ask(subject, asking.signal).then(settle, () => settle());
    return () => asking.abort();
  }, [subject, tries]);

  const answer = last?.subject === subject && last?.tries === tries ? last : undefined;
  return {
    value: answer?.value,
    hasFailed: answer !== undefined && answer.value === undefined,
    retry: () => setTries(tries + 1),
  };
}
