import type { Marks } from '../tutor';

/** What the site says back to the reader. */
export interface Reply {
  readonly tone?: 'good' | 'miss' | 'hint';
  /** A few bold words that say the tone, so that color never does so alone. */
  readonly lead?: string;
  readonly text: string;
  /** How many of the first characters of `text` only repeat what the board shows. Only a screen reader gets those. */
  readonly drawn?: number;
  /** What it points at on the board. */
  readonly marks?: Marks;
}
