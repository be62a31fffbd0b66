// Many pages in one file. They share most of their styles and boards, so it is a sixth of their size.
export interface Pack {
  /** Each tag or rule that any page has, once. */
  readonly pieces: readonly string[];
  /** Each page's pieces, by its address. */
  readonly pages: Readonly<Record<string, readonly number[]>>;
}

export function pack(texts: Readonly<Record<string, string>>): Pack {
  const places = new Map<string, number>();
  const placeOf = (piece: string): number => places.get(piece) ?? places.set(piece, places.size).size - 1;
  const split = (text: string): number[] => (text.match(/<?[^<}]*}*/g) ?? []).map(placeOf);
  const pages = Object.fromEntries(Object.entries(texts).map(([url, text]) => [url, split(text)]));
  return { pieces: [...places.keys()], pages };
}

export const unpack = ({ pieces, pages }: Pack, url: string): string =>
  pages[url].map((place) => pieces[place]).join('');
