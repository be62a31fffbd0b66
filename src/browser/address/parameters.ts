// Single parameters of a link.
import { readChoice, readQuery } from '../../engine/core';
import { address } from '.';

/** The allowed value that a query gives, if any. */
export function linked<Value extends string | boolean>(
  search: string | undefined,
  name: string,
  allowed: readonly Value[],
): Value | undefined {
  const choice = readChoice(readQuery(search ?? ''), name, allowed);
  return choice.ok ? choice.value : undefined;
}

export const linkedSwitch = (name: string): boolean | undefined => linked(address.search, name, [true, false]);

export const searchWithout = (...names: string[]): string =>
  address.search
    .slice(1)
    .split('&')
    .filter((pair) => !names.includes(pair.split('=')[0].toLowerCase()))
    .join('&');

/** Puts `query` in the place of the named parameters, and keeps the rest. */
export const setParameters = (query: string, ...names: string[]): void =>
  address.replace({ search: [searchWithout(...names), query].filter(Boolean).join('&') });
