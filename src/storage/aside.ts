// Text that did not read is set aside whole, for a later release or a person to mend.
import { PREFIX, keysUnder } from './keys';
import { readText } from './webStorage';
import type { Writes } from './webStorage';

const ASIDE = `${PREFIX}aside:`;

export interface Damaged {
  /** Where it was. */
  readonly key: string;
  readonly text: string;
}

export const asideKeys = (): string[] => keysUnder(ASIDE);

export const readAside = (): Damaged[] =>
  asideKeys()
    .sort()
    .map((key) => ({ key: key.replace(/^laststone:aside:\d+:/, ''), text: readText(key) ?? '' }));

/** Each text takes the first free number for its key, unless it is there already. */
export function settingAside(all: readonly Damaged[]): Writes {
  const writes: Record<string, string> = {};
  for (const { key, text } of all) {
    const place = (number: number): string => `${ASIDE}${number}:${key}`;
    let number = 1;
    while ((writes[place(number)] ?? readText(place(number)) ?? text) !== text) number++;
    writes[place(number)] = text;
  }
  return writes;
}
