/** What a page tells the service worker. The worker's only word to a page is that a new release is waiting. */
export type Signal =
  /** The page has just loaded, and is usable. */
  | 'opened'
  /** The reader has left the tab or come back to it. */
  | 'switched'
  /** The reader wants the new release. */
  | 'accepted';
