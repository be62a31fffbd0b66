/** Random, so that two devices never make the same one. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('');

/** Shorter, for links and for the key of each game. */
export const newShortId = (): string =>
  [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 36).toString(36)).join('');
