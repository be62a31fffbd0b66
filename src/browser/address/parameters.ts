// A link's parameters that are true or false.
import { readChoice, readQuery } from '../../engine/core';
import { readAddress } from '.';

export function linkedSwitch(name: string): boolean | undefined {
  const linked = readChoice(readQuery(readAddress().search), name, [true, false]);
  return linked.ok ? linked.value : undefined;
}

export const searchWithout = (...names: string[]): string =>
  readAddress()
    .search.slice(1)
    .split('&')
    .filter((pair) => !names.includes(pair.split('=')[0].toLowerCase()))
    .join('&');
