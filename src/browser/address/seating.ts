// How a board is turned. That changes no move, so it stands beside a game's rules, not in them.

/** What this page's links say of each. Empty until a page that can be turned has read its address, as in the build. */
export const seating: { mirror?: boolean; upright?: boolean } = {};

/** A query, with the way that the board on this page is turned. */
export function withSeating(query: string): string {
  const said = Object.entries(seating).filter(([, value]) => value !== undefined);
  return [query, ...said.map((pair) => pair.join('='))].filter(Boolean).join('&');
}
