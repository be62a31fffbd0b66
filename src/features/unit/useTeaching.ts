import { useLayoutEffect } from 'preact/hooks';
import { linked, setParameters } from '../../browser/address/parameters';
import { showContent } from '../../browser/inline/showContent';
import { useSaved, useSearch } from '../../browser/useLive';
import { BANDS, ROOMS } from '../../storage/records/unit';
import type { Band, Equipment } from '../../storage/records/unit';
import { records } from '../../storage/registry';

export interface Teaching {
  readonly grades: Band;
  readonly room: Equipment;
}

export const queryOf = ({ grades, room }: Teaching): string => `grades=${grades}&room=${room}`;

/** The teacher's own choice is remembered. A link's is not. */
export function chooseTeaching(now: Teaching, change: Partial<Teaching>): void {
  records.unit.update((data) => ({ ...data, ...now, ...change }));
  setParameters(queryOf({ ...now, ...change }), 'grades', 'room');
}

/** What the link says, or else the device. */
export function useTeaching(): Teaching {
  const search = useSearch();
  const { grades, room } = useSaved(records.unit);
  useLayoutEffect(() => void (search !== undefined && showContent()), [search]);
  return { grades: linked(search, 'grades', BANDS) ?? grades, room: linked(search, 'room', ROOMS) ?? room };
}
