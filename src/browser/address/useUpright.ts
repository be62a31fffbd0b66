import { records } from '../../storage/registry';
import { useSaved } from '../useSaved';
import { setAddress } from '.';
import { seating } from './seating';
import { linkedSwitch, searchWithout } from './parameters';
import { useFromAddress } from './useAddress';

/** The reader's own choice is remembered, and overrules the link's. */
export function chooseUpright(isUpright: boolean): void {
  records.upright.update(() => ({ isUpright }));
  setAddress({ search: searchWithout('upright') });
}

/** What the link says, or else the device. Call it before any hook that writes the address. */
export function useUpright(): boolean {
  const linked = useFromAddress(() => (seating.upright = linkedSwitch('upright')));
  const saved = useSaved(records.upright, ({ isUpright }) => isUpright);
  return linked ?? saved;
}
