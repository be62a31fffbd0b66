import { excerpt } from '../../engine/notation/text';
import type { Words } from '../../i18n';

const [MOST_PARTS, MOST_LETTERS, MOST_NUMBERS] = [4, 60, 30];

const cutShort = (items: readonly string[], most: number): string =>
  items.slice(0, most).join(', ') + (items.length > most ? '…' : '');

export function tellUnused(t: Words, unused: readonly string[] = []): string {
  const quoted = unused.map((part) => `“${part.slice(0, MOST_LETTERS)}${part.length > MOST_LETTERS ? '…' : ''}”`);
  return unused.length > 0 ? t.readings.unused({ text: cutShort(quoted, MOST_PARTS) }) : '';
}

export const tellFound = (t: Words, numbers: readonly string[] = []): string =>
  numbers.length > 0 ? t.readings.found({ numbers: cutShort(numbers.map(excerpt), MOST_NUMBERS) }) : '';
