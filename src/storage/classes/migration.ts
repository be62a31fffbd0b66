// Earlier releases kept the classes in `localStorage`. They move to the database once, and never back.
import { settingAside } from '../aside';
import { emptyOf, isNewer, mergeAll, open } from '../format';
import { noteDamage } from '../held';
import { CLASS_KEY, RETIRED, keysUnder } from '../keys';
import { parseStored, readText, removing, writeAll } from '../webStorage';
import { classesFormat } from './format';
import type { Classes } from './types';

export interface OldClasses {
  /** Absent if there are none. */
  readonly data?: Classes;
  /** For when they are saved in the database. From then on a tab of an earlier release says that it cannot save. */
  retire(): void;
}

export function oldClasses(): OldClasses {
  const sources = keysUnder(CLASS_KEY)
    .sort()
    .map((key) => ({ key, text: readText(key) ?? '' }))
    .map((source) => ({ ...source, stored: parseStored(source.text) }))
    .filter(({ stored }) => !isNewer(classesFormat, stored))
    .map((source) => ({ ...source, ...open(classesFormat, source.stored, emptyOf) }));
  const damaged = sources.filter(({ isWhole }) => !isWhole);
  if (damaged.length > 0) noteDamage();

  function retire(): void {
    // Such a tab has written meanwhile. The next transaction takes that in.
    if (sources.some(({ key, text }) => readText(key) !== text)) return;
    const retired = { [CLASS_KEY]: RETIRED, [`${CLASS_KEY}es`]: RETIRED };
    if (sources.length === 0 && Object.keys(retired).every((key) => readText(key))) return;
    writeAll({ ...settingAside(damaged), ...removing(sources.map(({ key }) => key)), ...retired });
  }

  return {
    data: mergeAll(
      classesFormat,
      sources.map(({ data }) => data),
    ),
    retire,
  };
}
