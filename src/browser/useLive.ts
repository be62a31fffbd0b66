// Draws what storage and the address hold. A first render must match the build's, which could read neither.
import { effect, untracked } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { SavedRecord } from '../storage/savedRecord';
import { address } from './address';
import { useEffectEvent } from './useEffectEvent';

/** What `read` gives, kept up to date. The first render sees `inBuild`. */
export function useLive<Value>(read: () => Value, inBuild: Value): Value {
  const [value, setValue] = useState(inBuild);
  const refresh = useEffectEvent(() => setValue(read()));
  useLayoutEffect(() => effect(refresh), []);
  return value;
}

/** A saved record, or the part that `select` picks. A plain value spares the renders that other changes would cause. */
export function useSaved<Data extends object, Part = Data>(
  record: SavedRecord<Data>,
  select: (data: Data) => Part = (data) => data as Data & Part,
): Part {
  return useLive(() => select(record.read()), select(record.empty));
}

export const useSearch = (): string | undefined => useLive(() => address.search, undefined);

/** The query that the reader arrived with, whatever the page has written since. */
export function useOpeningSearch(): string | undefined {
  return useLive(() => {
    void address.arrivals.value;
    return untracked(() => address.search);
  }, undefined);
}
