import { useLayoutEffect, useState } from 'preact/hooks';
import { useEffectEvent } from '../useEffectEvent';
import { readAddress, watchTravel } from '.';
import type { Address } from '.';

/** Calls `open` when the page opens, and again after Back or Forward. */
export function useArrival(open: (address: Address) => void): void {
  const arrive = useEffectEvent(() => open(readAddress()));
  useLayoutEffect(() => {
    arrive();
    return watchTravel(arrive);
  }, []);
}

/** The address that the reader arrived at. The first render has none, as the build had none. */
export function useAddress(): Address | undefined {
  const [address, setAddress] = useState<Address>();
  useArrival(setAddress);
  return address;
}
