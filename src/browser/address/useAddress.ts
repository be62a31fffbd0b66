import { useLayoutEffect, useState } from 'preact/hooks';
import { readAddress, watchTravel } from '.';
import type { Address } from '.';

/** Calls the first render's `open` when the page opens, and again after Back or Forward. */
export function useArrival(open: (address: Address) => void): void {
  useLayoutEffect(() => {
    const arrive = (): void => open(readAddress());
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
