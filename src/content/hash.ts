/** 32-bit FNV-1a of a text, carried on from the hash of what came before it. Printed codes and saved ids depend on it. */
export const hashOf = (text: string, before = 0x811c9dc5): number =>
  [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), before) >>> 0;
