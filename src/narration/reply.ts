import type { Cell } from '../engine/core';
import type { Marks } from '../tutor';

/** What the site says back to the reader. */
export interface Reply {
  readonly tone?: 'good' | 'miss' | 'hint';
  /** A few bold words that say the tone, so that color never does so alone. */
  readonly lead?: string;
  /** The whole story, which a screen reader always gets, and the voice unless there is a `spoken`. */
  readonly text: string;
  /** What is shown in its place, where the board tells the rest. */
  readonly brief?: string;
  /** What the voice says, to a child who knows no pit's name. */
  readonly spoken?: string;
  /** The hollows that its words point at. */
  readonly lit?: readonly Cell[];
  /** What it points at on the board. */
  readonly marks?: Marks;
}
