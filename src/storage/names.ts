/** A name's words, without case, accents or punctuation. A picture counts as a word. */
export const wordsOfName = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’`]/gu, '')
    .match(/[\p{L}\p{N}]+|\p{Extended_Pictographic}/gu) ?? [];

/** The same for two ways of writing one name. */
export const foldName = (name: string): string => wordsOfName(name).join(' ');

/** It is more than a picture. */
export const isWritten = (name: string): boolean => /[\p{L}\p{N}]/u.test(name);
