// A bare code says nothing of who made it. Only a pupil's name that stands by itself on the code's line is proposed.
import { seatKey } from '../../../storage/classes/attempts';
import type { Directory } from '../names';

/** What parts a chat's line or a spreadsheet's row. A comma before a space may be inside "Ruiz, Ana". */
const BETWEEN_FIELDS = /[\t:;|"()[\]<>]|,(?! )|(?:^|\s)\p{Pd}(?:\s|$)|^\d+\. /u;
const MOST_FIELDS = 12;

/** Empty if the line has no such name, or those of two pupils. A name inside a sentence is someone who is spoken of. */
export function nameOnLine(line: string, directory: Directory): string {
  const fields = line
    .split(BETWEEN_FIELDS)
    .filter((field) => /\p{L}/u.test(field))
    .slice(0, MOST_FIELDS);
  const listed = (names: readonly string[]): string[] => names.filter((name) => directory.named(name).length > 0);
  // A first name and a surname may each have a column.
  const pairs = listed(fields.slice(1).map((field, place) => `${fields[place]} ${field}`));
  const names = [...pairs, ...listed(fields).filter((name) => !pairs.some((pair) => pair.includes(name)))];
  const meanings = new Set(names.map((name) => directory.named(name).map(seatKey).join()));
  return meanings.size === 1 ? names[0].replace(/^[\s,]+|[\s,]+$/g, '') : '';
}
