import { useEffect, useState } from 'preact/hooks';
import { watchSaved } from '../storage/record';
import type { SavedRecord } from '../storage/record';

/**
 * A saved record, or the part of it that `select` picks, kept up to date. The first render sees it empty, as the
 * build did. Selecting a plain value spares a component the renders that other changes would cause.
 */
export function useSaved<Data, Part = Data>(
  record: SavedRecord<Data>,
  select: (data: Data) => Part = (data) => data as Data & Part,
): Part {
  const [part, setPart] = useState(() => select(record.empty));
  useEffect(() => watchSaved(() => setPart(select(record.read()))), [record]);
  return part;
}
