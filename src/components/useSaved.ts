import { useEffect, useState } from 'preact/hooks';
import { watchSaved } from '../storage/record';
import type { SavedRecord } from '../storage/record';

/** A saved record, kept up to date. The first render sees it empty, as the build did. */
export function useSaved<Data>(record: SavedRecord<Data>): Data {
  const [data, setData] = useState(record.empty);
  useEffect(() => watchSaved(() => setData(record.read())), [record]);
  return data;
}
