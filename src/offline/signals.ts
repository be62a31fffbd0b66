/**
 * What a page tells the service worker, which answers on the message's port whether all that the reader needs is kept.
 * Any message that the worker itself starts means that a new release is waiting: tabs of every release read it so.
 */
export type Signal =
  /** The page has just loaded, and is usable. */
  | 'opened'
  /** The reader saves data, but has asked for the download. */
  | 'asked'
  /** The reader has left the tab or come back to it. */
  | 'switched'
  /** The reader wants the new release. */
  | 'accepted';
