// For people whose store is on their left. It changes no move, so it stands beside a game's rules, not in them.
import { useLayoutEffect, useState } from 'preact/hooks';
import { readChoice, readQuery } from '../../engine/core';
import { records } from '../../storage/registry';
import { readAddress, setAddress, watchAddress } from '.';

/** False until a page that can be mirrored has read its address, as it was in the build. */
let isMirrored = false;
let isTurnedOff = false;

/** A query, with the mirror that is on this page. */
export function withMirror(query: string): string {
  // A link that says no must go on saying so, or the device's choice would take over.
  const isSaid = isMirrored || isTurnedOff;
  return [query, isSaid && `mirror=${isMirrored}`].filter(Boolean).join('&');
}

const withoutMirror = (): string =>
  readAddress()
    .search.slice(1)
    .split('&')
    .filter((pair) => !/^mirror=/i.test(pair))
    .join('&');

/** Changes this page and its address, and saves nothing. */
export function setMirror(isOn: boolean): void {
  isMirrored = isOn;
  isTurnedOff = !isOn && records.mirror.read().isMirrored;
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
      isMirrored = (linked.ok ? linked.value : undefined) ?? saved;
      isTurnedOff = saved && !isMirrored;
      setOn(isMirrored);
    };
    read();
    return watchAddress(read);
  }, []);
  return isOn;
}
