import { readFile, writeFile } from 'node:fs/promises';

/** A step that changes nothing has lost its place in the page, and must not pass in silence. */
export function insertAfter(html: string, place: string, addition: string): string {
  if (!html.includes(place)) throw new Error(`A built page has no ${place}, so the build cannot add to it.`);
  return html.replace(place, () => place + addition);
}

/** Rewrites each page among the files that Astro has built. */
export async function rewritePages(assets: Map<string, URL[]>, rewrite: (html: string) => string): Promise<void> {
  const pages = [...assets.values()].flat().filter(({ pathname }) => pathname.endsWith('.html'));
  if (pages.length === 0) throw new Error('Astro reported no built pages.');
  for (const page of pages) await writeFile(page, rewrite(await readFile(page, 'utf8')));
}
