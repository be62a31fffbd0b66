import { useLayoutEffect, useState } from 'preact/hooks';
import { readAddress, setAddress, watchAddress } from '../../../browser/address';
import { searchWithout } from '../../../browser/address/switches';
import { showContent } from '../../../browser/inline/showContent';
import { useSaved } from '../../../browser/useSaved';
import { readChoice, readQuery } from '../../../engine/core';
import { BANDS, ROOMS } from '../../../storage/records/unit';
import type { Band, Room } from '../../../storage/records/unit';
import { records } from '../../../storage/registry';

export interface Teaching {
  readonly grades: Band;
  readonly room: Room;
}

/** The address's query, once there is a browser to ask. */
export function useSearch(): string | undefined {
  const [search, setSearch] = useState<string>();
  useLayoutEffect(() => {
    const read = (): void => setSearch(readAddress().search);
    read();
    return watchAddress(read);
  }, []);
  return search;
}

export function linked<Value extends string>(
  search: string | undefined,
  name: string,
  allowed: readonly Value[],
): Value | undefined {
  const choice = readChoice(readQuery(search ?? ''), name, allowed);
  return choice.ok ? choice.value : undefined;
}

export const queryOf = ({ grades, room }: Teaching): string => `grades=${grades}&room=${room}`;

/** Changes some parameters, and keeps the rest. */
export const setParameters = (query: string, ...names: string[]): void =>
  setAddress({ search: [searchWithout(...names), query].filter(Boolean).join('&') });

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
