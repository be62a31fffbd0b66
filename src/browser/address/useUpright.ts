import { useLayoutEffect, useState } from 'preact/hooks';
import { records } from '../../storage/registry';
import { useSaved } from '../useSaved';
import { setAddress, watchAddress } from '.';
import { seating } from './seating';
import { linkedSwitch, searchWithout } from './switches';

/** The reader's own choice is remembered, and overrules the link's. */
export function chooseUpright(isUpright: boolean): void {
  records.upright.update(() => ({ isUpright }));
  setAddress({ search: searchWithout('upright') });
}

/** What the link says, or else the device. Call it before any hook that writes the address. */
export function useUpright(): boolean {
  const [linked, setLinked] = useState<boolean>();
  useLayoutEffect(() => {
    const read = (): void => setLinked((seating.upright = linkedSwitch('upright')));
    read();
    return watchAddress(read);
  }, []);
  const saved = useSaved(records.upright, ({ isUpright }) => isUpright);
  return linked ?? saved;
}
