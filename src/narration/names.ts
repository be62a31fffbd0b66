const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A typed name, made safe to set in a sentence: its direction of writing cannot reach the words around it. */
export function nameInSentence(typed: string): string {
  const name = typed.replace(DIRECTION_MARKS, '').trim();
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
