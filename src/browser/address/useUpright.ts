import { records } from '../../storage/registry';
import { useLive, useSaved } from '../useLive';
import { address } from '.';
import { linkedSwitch, searchWithout } from './parameters';
import { seating } from './seating';

/** The reader's own choice is remembered, and overrules the link's. */
export function chooseUpright(isUpright: boolean): void {
  records.upright.update(() => ({ isUpright }));
  address.replace({ search: searchWithout('upright') });
}

/** What the link says, or else the device. Call it before any hook that writes the address. */
export function useUpright(): boolean {
  const linked = useLive(() => (seating.upright = linkedSwitch('upright')), undefined);
  const saved = useSaved(records.upright, ({ isUpright }) => isUpright);
  return linked ?? saved;
}
