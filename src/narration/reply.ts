import type { Marks } from '../tutor';

/** What the site says back to the reader. */
export interface Reply {
  readonly tone?: 'good' | 'miss' | 'hint';
  /** A few bold words that say the tone, so that color never does so alone. */
  readonly lead?: string;
  /** The whole story, which a screen reader and the voice always get. */
  readonly text: string;
  /** What is shown in its place, where the board tells the rest. */
  readonly brief?: string;
  /** What it points at on the board. */
  readonly marks?: Marks;
}
