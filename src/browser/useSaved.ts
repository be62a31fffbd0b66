import { useLayoutEffect, useState } from 'preact/hooks';
import { watchSaved } from '../storage/changes';
import { watchNewLearner } from '../storage/playing';
import type { SavedRecord } from '../storage/savedRecord';
import { useEffectEvent } from './useEffectEvent';

/** Something that is worked out from storage, kept up to date. The first render sees `inBuild`, as the build did. */
export function useStored<Value>(read: () => Value, inBuild: Value): Value {
  const [value, setValue] = useState(inBuild);
  const refresh = useEffectEvent(() => setValue(read()));
  useLayoutEffect(() => watchSaved(refresh), []);
  return value;
}

/** A saved record, or the part that `select` picks. A plain value spares the renders that other changes would cause. */
export function useSaved<Data extends object, Part = Data>(
  record: SavedRecord<Data>,
  select: (data: Data) => Part = (data) => data as Data & Part,
): Part {
  return useStored(() => select(record.read()), select(record.empty));
}

export function useNewLearner(listener: () => void): void {
  const onNewLearner = useEffectEvent(listener);
  useLayoutEffect(() => watchNewLearner(onNewLearner), []);
}
