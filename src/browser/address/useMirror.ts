// Reading and changing the mirror, for people whose store is on their left.
import { records } from '../../storage/registry';
import { setAddress } from '.';
import { seating, withSeating } from './seating';
import { linkedSwitch, searchWithout } from './parameters';
import { useFromAddress } from './useAddress';

/** A link that says no must go on saying so, or the device's choice would take over. */
function showMirror(isOn: boolean): void {
  seating.mirror = isOn || records.mirror.read().isMirrored ? isOn : undefined;
}

/** Changes this page and its address, and saves nothing. */
export function setMirror(isOn: boolean): void {
  showMirror(isOn);
  setAddress({ search: withSeating(searchWithout(...Object.keys(seating))) });
}

/** Lets go of a link's mirror, so that the device's choice shows. */
export const dropLinkedMirror = (): void => setAddress({ search: searchWithout('mirror') });

export const saveMirror = (isOn: boolean): void => void records.mirror.update(() => ({ isMirrored: isOn }));

/** What the link says, or else the device. Call it before any hook that writes the address. */
export function useMirror(): boolean {
  const isOn = useFromAddress(() => {
    const isMirrored = linkedSwitch('mirror') ?? records.mirror.read().isMirrored;
    showMirror(isMirrored);
    return isMirrored;
  });
  return isOn ?? false;
}
