export const limits = { stones: 144, moves: 2000, characters: 10_000 } as const;

/** `text` is the offending part of the input, cut short enough to quote. */
export type NotationError =
  | { readonly code: 'too-long' | 'too-many-moves' | 'too-many-stones'; readonly limit: number }
  | { readonly code: 'no-position' }
  | { readonly code: 'wrong-count'; readonly count: number }
  | { readonly code: 'uneven-sides' }
  | { readonly code: 'negative' | 'fraction' | 'not-a-count' | 'unknown-turn'; readonly text: string }
  | { readonly code: 'unknown-move'; readonly text: string; readonly number: number }
  | { readonly code: 'unknown-value'; readonly name: string; readonly text: string; readonly allowed: string }
  | { readonly code: 'repeated'; readonly name: string };

export type Parsed<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: NotationError };

export const accept = <Value>(value: Value): Parsed<Value> => ({ ok: true, value });
export const refuse = (error: NotationError): Parsed<never> => ({ ok: false, error });

export const excerpt = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Runs a reader on tidied text, unless the text is past the length limit. */
export function readTidied<Value>(text: string, read: (tidied: string) => Parsed<Value>): Parsed<Value> {
  return text.length > limits.characters ? refuse({ code: 'too-long', limit: limits.characters }) : read(tidy(text));
}

/** Undoes what keyboards, word processors and sentences add: case, typographic dashes, quotes, a final period. */
export function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/["'`“”‘’«»()[\]]/g, ' ')
    .replace(/(^|[^\s.,;:!?])[\s.,;:!?]+$/, '$1')
    .trim();
}
