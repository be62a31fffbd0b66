// The site's files on this device: one cache for what every page shares, and one for each language.
// Workbox's precache will not do, since it fills only during an install and a part can be added later.
import { LOCALES } from '../../i18n/locales';
import { folderOf, localeAt, partOf } from '../parts';
import type { Part, Release } from '../parts';

declare const RELEASE: Release;
export const release = RELEASE;

const root = new URL('.', location.href);

/** A file's address in the list, whatever its parameters, and with or without the last slash or `index.html`. */
export const listedAs = (url: string): string =>
  new URL(url).pathname
    .replace(/\/index\.html$/, '/')
    .replace(/\/[^/.]+$/, '$&/')
    .slice(root.pathname.length);

// Other sites may live on the same host, and so may another copy of this one.
const cacheNameOf = (url: string): string =>
  `last-stone:${root.pathname}:${partOf(url) === 'shared' ? 'shared' : localeAt(url)}`;

export const isNamedByContent = (url: string): boolean => url.startsWith('_astro/');

/** Two releases share the files that they agree on, and keep the rest side by side. */
const keyOf = (url: string): string =>
  root.href + url + (isNamedByContent(url) ? '' : `?revision=${encodeURIComponent(release.files[url])}`);

/** This release's copy. An older tab finds its own scripts here too. */
export const findCopy = (url: string): Promise<Response | undefined> =>
  caches.match(keyOf(url), { cacheName: cacheNameOf(url) });

const findAnyCopy = (url: string): Promise<Response | undefined> =>
  caches.match(root.href + url, { cacheName: cacheNameOf(url), ignoreSearch: true });

export const keepCopy = async (url: string, response: Response): Promise<void> =>
  (await caches.open(cacheNameOf(url))).put(keyOf(url), response);

async function keptRequests(): Promise<{ cache: Cache; request: Request }[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(`last-stone:${root.pathname}:`));
  const lists = names.map(async (name) => {
    const cache = await caches.open(name);
    return (await cache.keys()).map((request) => ({ cache, request }));
  });
  return (await Promise.all(lists)).flat();
}

/** What this release lacks, of these parts and of any that the device has had before. */
export async function missingFiles(parts: readonly Part[]): Promise<string[]> {
  const keys = new Set((await keptRequests()).map(({ request }) => request.url));
  const wanted = new Set(['shared', ...parts, ...[...keys].map((key) => partOf(listedAs(key)))]);
  return Object.keys(release.files).filter((url) => wanted.has(partOf(url)) && !keys.has(keyOf(url)));
}

export async function deleteOtherReleases(): Promise<void> {
  const current = new Set(Object.keys(release.files).map(keyOf));
  for (const { cache, request } of await keptRequests()) if (!current.has(request.url)) await cache.delete(request);
}

/** For a page that cannot be had: another release's copy, or else the page that says why, in a language that is here. */
export async function findStandIn(url: string): Promise<Response | undefined> {
  for (const each of [url, ...[localeAt(url), ...LOCALES].map((locale) => `${folderOf(locale)}offline/`)]) {
    const copy = await findAnyCopy(each);
    if (copy) return copy;
  }
}
