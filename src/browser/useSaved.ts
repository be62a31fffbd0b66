import { useLayoutEffect, useState } from 'preact/hooks';
import { watchNewLearner } from '../storage/playing';
import { watchSaved } from '../storage/savedRecord';
import type { SavedRecord } from '../storage/savedRecord';

/**
 * A saved record, or the part of it that `select` picks, kept up to date. The first render sees it empty, as the
 * build did. Selecting a plain value spares a component the renders that other changes would cause.
 */
export function useSaved<Data, Part = Data>(
  record: SavedRecord<Data>,
  select: (data: Data) => Part = (data) => data as Data & Part,
): Part {
  const [part, setPart] = useState(() => select(record.empty));
  useLayoutEffect(() => watchSaved(() => setPart(select(record.read()))), [record]);
  return part;
}

/** `listener` is that of the first render. */
export function useNewLearner(listener: () => void): void {
  useLayoutEffect(() => watchNewLearner(listener), []);
}
