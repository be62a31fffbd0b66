import type { Fields } from '../browser/shapes';

/** Keeps each field that reads, and of a list each entry that does. Fields that this release does not know pass through. */
export function salvage<Data extends object>(
  stored: Readonly<Record<string, unknown>>,
  fields: Fields<Data>,
  empty: Data,
): { data: Data; isWhole: boolean } {
  const faulty = (Object.keys(fields) as (keyof Data & string)[]).filter((name) => !fields[name](stored[name]));
  const mended = faulty.map((name) => {
    const value = stored[name];
    const isList = Array.isArray(value) && Array.isArray(empty[name]);
    return [name, isList ? value.filter((entry) => fields[name]([entry])) : empty[name]];
  });
  return { data: { ...stored, ...Object.fromEntries(mended) }, isWhole: faulty.length === 0 };
}
