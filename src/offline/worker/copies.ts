// The site's files on this device: one cache for what every page shares, and one for each language.
// Workbox's precache will not do, since it fills only during an install and a language can be added later.
import { DEFAULT_LOCALE } from '../../i18n/locales';
import type { Locale } from '../../i18n/locales';

/** Every language and every file of this release, from the build. */
declare const LOCALES: readonly Locale[];
declare const FILES: readonly { url: string; revision: string | null }[];

const root = new URL('.', location.href);

export function localeAt(url: string): Locale {
  const [folder] = new URL(url, root).pathname.slice(root.pathname.length).split('/');
  return LOCALES.find((locale) => locale === folder) ?? DEFAULT_LOCALE;
}

type Part = Locale | 'shared';

/** The default language has no folder of its own, so only its pages and its manifest are known to be in it. */
function partOf(url: string): Part {
  const locale = localeAt(url);
  return locale !== DEFAULT_LOCALE || /(\/|\.webmanifest)$/.test(url) ? locale : 'shared';
}

// Other sites may live on the same host, and so may another copy of this one.
const cacheNameOf = (part: Part): string => `last-stone:${root.pathname}:${part}`;

/** Each file's key in its cache. Two releases share the files that they agree on, and keep the rest side by side. */
const keys = new Map(
  FILES.map(({ url, revision }) => {
    const { href } = new URL(url, root);
    return [href, revision ? `${href}?revision=${revision}` : href];
  }),
);

const DOWNLOADS_AT_ONCE = 3;

async function partsOnDevice(): Promise<Part[]> {
  const names = await caches.keys();
  return (['shared', ...LOCALES] as const).filter((part) => names.includes(cacheNameOf(part)));
}

async function keep(address: string, key: string): Promise<void> {
  const cache = await caches.open(cacheNameOf(partOf(address)));
  if (await cache.match(key)) return;
  const response = await fetch(address, { cache: key === address ? 'default' : 'no-cache' });
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  // A browser refuses to open a page from a response that remembers a redirect.
  await cache.put(key, new Response(response.body, response));
}

/** Downloads whatever is missing, in these languages and in any that were visited before. */
export async function download(locales: readonly Locale[]): Promise<void> {
  const parts = ['shared', ...locales, ...(await partsOnDevice())];
  const queue = [...keys].filter(([address]) => parts.includes(partOf(address))).values();
  const takeFromQueue = async (): Promise<void> => {
    for (const [address, key] of queue) await keep(address, key);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, takeFromQueue));
}

export async function deleteOtherReleases(): Promise<void> {
  const current = new Set(keys.values());
  for (const part of await partsOnDevice()) {
    const cache = await caches.open(cacheNameOf(part));
    const others = (await cache.keys()).filter(({ url }) => !current.has(url));
    await Promise.all(others.map((request) => cache.delete(request)));
  }
}

/** A file's address in the list, whatever its parameters, and with or without the last slash or `index.html`. */
function listedAddress(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, '/').replace(/\/[^/.]+$/, '$&/');
}

/** This release's copy. The bundler's files are named by their content, so an older tab finds its own here too. */
export function findCopy(url: string): Promise<Response | undefined> {
  const address = listedAddress(url);
  return caches.match(keys.get(address) ?? address, { cacheName: cacheNameOf(partOf(address)) });
}

/** For a page that cannot be had: another release's copy, or else the page that says why, in a language that is here. */
export async function findStandIn(url: string): Promise<Response | undefined> {
  const apologies = [localeAt(url), ...LOCALES].map(
    (locale) => `${root.href}${locale === DEFAULT_LOCALE ? '' : `${locale}/`}offline/`,
  );
  for (const address of [listedAddress(url), ...apologies]) {
    const copy = await caches.match(address, { cacheName: cacheNameOf(partOf(address)), ignoreSearch: true });
    if (copy) return copy;
  }
}
