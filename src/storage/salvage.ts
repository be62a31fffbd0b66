import * as v from 'valibot';
import type { Stored } from './webStorage';

/** Removes the value at fault, so that its default stands in. If it has none, the entry that lacks it goes. */
function removeFault({ path }: v.BaseIssue<unknown>): void {
  const fault = path?.findLast(({ value }) => value !== undefined);
  if (!fault) throw new Error('Each field of a record needs a default.');
  // In a list this leaves a hole, so that the other faults keep their places.
  Reflect.deleteProperty(fault.input as object, fault.key as string);
}

const withoutHoles = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (_, each) => (Array.isArray(each) ? each.filter(() => true) : each)));

/** Parses a record, leaving out only the innermost parts that do not read. */
export function salvage<Data>(
  schema: v.GenericSchema<unknown, Data>,
  stored: Stored,
): { data: Data; isWhole: boolean } {
  const parsed = v.safeParse(schema, stored);
  if (parsed.success) return { data: parsed.output, isWhole: true };
  const copy = structuredClone(stored);
  v.safeParse(schema, copy).issues?.forEach(removeFault);
  return { data: salvage(schema, withoutHoles(copy) as Stored).data, isWhole: false };
}
