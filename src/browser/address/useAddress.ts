import { useLayoutEffect, useState } from 'preact/hooks';
import { useEffectEvent } from '../useEffectEvent';
import { readAddress, watchAddress, watchTravel } from '.';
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

/** What `read` makes of the address, after every change. The first render has nothing, as the build had. */
export function useFromAddress<Value>(read: (address: Address) => Value): Value | undefined {
  const [value, setValue] = useState<Value>();
  const follow = useEffectEvent(() => setValue(read(readAddress())));
  useLayoutEffect(() => {
    follow();
    return watchAddress(follow);
  }, []);
  return value;
}

export const useSearch = (): string | undefined => useFromAddress(({ search }) => search);
