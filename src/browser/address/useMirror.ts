// Reading and changing the mirror, for the pages that have one.
import { useLayoutEffect, useState } from 'preact/hooks';
import { readChoice, readQuery } from '../../engine/core';
import { records } from '../../storage/registry';
import { readAddress, setAddress, watchAddress } from '.';
import { showMirror, withMirror } from './mirror';

const withoutMirror = (): string =>
  readAddress()
    .search.slice(1)
    .split('&')
    .filter((pair) => !/^mirror=/i.test(pair))
    .join('&');

/** Changes this page and its address, and saves nothing. */
export function setMirror(isOn: boolean): void {
  showMirror(isOn, records.mirror.read().isMirrored);
  setAddress({ search: withMirror(withoutMirror()) });
}

/** Lets go of a link's mirror, so that the device's choice shows. */
export const dropLinkedMirror = (): void => setAddress({ search: withoutMirror() });

export const saveMirror = (isOn: boolean): void => void records.mirror.update(() => ({ isMirrored: isOn }));

/** What the link says, or else the device. Call it before any hook that writes the address. */
export function useMirror(): boolean {
  const [isOn, setOn] = useState(false);
  useLayoutEffect(() => {
    const read = (): void => {
      const linked = readChoice(readQuery(readAddress().search), 'mirror', [true, false]);
      const saved = records.mirror.read().isMirrored;
      const isMirrored = (linked.ok ? linked.value : undefined) ?? saved;
      showMirror(isMirrored, saved);
      setOn(isMirrored);
    };
    read();
    return watchAddress(read);
  }, []);
  return isOn;
}
