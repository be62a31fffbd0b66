// A mark is one item's result, as one character of a code. The values are permanent: see docs/reference.md.
/** Without the letters that are mistaken for these. */
export const ALPHABET = '0123456789ACDEFGHJKMNPQRTVWXY';

export type Outcome = 'first' | 'skipped' | 'helped' | 'missed';

export function outcomeOfMark(mark: string): Outcome {
  const value = ALPHABET.indexOf(mark);
  if (value < 2) return value === 0 ? 'first' : 'skipped';
  return value % 2 ? 'missed' : 'helped';
}
