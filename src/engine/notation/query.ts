import { accept, limits, refuse, tidy } from './text';
import type { Parsed } from './text';

/** A link's parameters by lower-case name. Each has every value that was given for it, as written. */
export type Query = ReadonlyMap<string, readonly string[]>;

/** Mail and classroom tools escape `&` as `&amp;` or the whole query, and append their own after a second `?`. */
export function readQuery(search: string): Query {
  const query = new Map<string, string[]>();
  for (const [key, value] of pairsOf(search)) {
    const name = key.trim().toLowerCase();
    const values = query.get(name) ?? [];
    values.push(value);
    query.set(name, values);
  }
  return query;
}

function pairsOf(search: string): [string, string][] {
  const split = (text: string): [string, string][] => [...new URLSearchParams(text.replace(/&(amp;)+|\?/gi, '&'))];
  return split(search).flatMap((pair) => (pair[0].includes('=') ? split(pair[0]) : [pair]));
}

/** One parameter's value, as written. A blank one counts as absent, and two that disagree are refused. */
export function readParameter(query: Query, name: string): Parsed<string | undefined> {
  const values = query.get(name) ?? [];
  if (values.some(({ length }) => length > limits.characters))
    return refuse({ code: 'too-long', limit: limits.characters });
  const given = values.filter((value) => value.trim() !== '');
  return new Set(given.map(tidy)).size > 1 ? refuse({ code: 'repeated', name }) : accept(given[0]);
}
