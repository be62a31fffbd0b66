import { unpack } from '../pack';
import type { Pack } from '../pack';
import { isPage, partOf } from '../parts';
import type { Part } from '../parts';
import { isNamedByContent, keepCopy, missingFiles, release } from './copies';

const DOWNLOADS_AT_ONCE = 3;
/** Any more pages than this weigh more than their pack. */
const MOST_PAGES_ALONE = 4;

/** With `integrity`, a login page or a stale copy that answers in a file's place is refused. */
async function fetchFile(url: string): Promise<void> {
  const cache = isNamedByContent(url) ? 'default' : 'no-cache';
  const response = await fetch(`./${url}`, { cache, integrity: release.files[url] });
  // A browser refuses to open a page from a response that remembers a redirect.
  await keepCopy(url, new Response(response.body, { headers: response.headers }));
}

async function fetchEach(urls: readonly string[]): Promise<void> {
  const queue = urls.values();
  const takeFromQueue = async (): Promise<void> => {
    for (const url of queue) await fetchFile(url);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, takeFromQueue));
}

async function fetchPages(
  urls: readonly string[],
  { url, integrity }: { url: string; integrity: string },
): Promise<void> {
  const fetchPack = async (): Promise<void> => {
    const pack: Pack = await (await fetch(url, { integrity })).json();
    const headers = { 'Content-Type': 'text/html;charset=utf-8' };
    for (const page of urls) await keepCopy(page, new Response(unpack(pack, page), { headers }));
  };
  // Some hosts add to the pages that they serve. None changes a pack.
  await (urls.length > MOST_PAGES_ALONE ? fetchPack() : fetchEach(urls).catch(fetchPack));
}

async function fetchMissing(parts: readonly Part[]): Promise<void> {
  const missing = await missingFiles(parts);
  await fetchEach(missing.filter((url) => !isPage(url)));
  for (const [part, pack] of Object.entries(release.packs))
    await fetchPages(
      missing.filter((url) => isPage(url) && partOf(url) === part),
      pack,
    );
}

let latest = Promise.resolve();

/** One at a time, so that two tabs do not fetch the same file twice. */
export function download(parts: readonly Part[]): Promise<void> {
  const next = (): Promise<void> => fetchMissing(parts);
  return (latest = latest.then(next, next));
}
