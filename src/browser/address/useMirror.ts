// Reading and changing the mirror, for people whose store is on their left.
import { records } from '../../storage/registry';
import { useLive } from '../useLive';
import { address } from '.';
import { linkedSwitch, searchWithout } from './parameters';
import { seating, withSeating } from './seating';

/** A link that says no must go on saying so, or the device's choice would take over. */
function showMirror(isOn: boolean): void {
  seating.mirror = isOn || records.mirror.read().isMirrored ? isOn : undefined;
}

/** Changes this page and its address, and saves nothing. */
export function setMirror(isOn: boolean): void {
  showMirror(isOn);
  address.replace({ search: withSeating(searchWithout(...Object.keys(seating))) });
}

/** Lets go of a link's mirror, so that the device's choice shows. */
export const dropLinkedMirror = (): void => address.replace({ search: searchWithout('mirror') });

export const saveMirror = (isOn: boolean): void => void records.mirror.update(() => ({ isMirrored: isOn }));

/** What the link says, or else the device. Call it before any hook that writes the address. */
export function useMirror(): boolean {
  const isOn = useLive(() => {
    const isMirrored = linkedSwitch('mirror') ?? records.mirror.read().isMirrored;
    showMirror(isMirrored);
    return isMirrored;
  }, false);
  return isOn;
}
