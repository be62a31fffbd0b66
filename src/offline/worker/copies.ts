// The site's files on this device: one cache for what every page shares, and one for each language.
import { PrecacheController } from 'workbox-precaching';
import { DEFAULT_LOCALE, LOCALES } from '../../i18n/locales';
import type { Locale } from '../../i18n/locales';

/** Every file of this release, from the build. */
declare const FILES: readonly { url: string; revision: string | null }[];

const root = new URL('./', location.href);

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

const copies = (['shared', ...LOCALES] as const).map((part) => {
  const files = new PrecacheController({ cacheName: cacheNameOf(part) });
  files.addToCacheList(FILES.filter(({ url }) => partOf(url) === part));
  return { part, files };
});

async function copiesOnDevice(): Promise<typeof copies> {
  const names = await caches.keys();
  return copies.filter(({ part }) => names.includes(cacheNameOf(part)));
}

/** Downloads whatever is missing, in these languages and in any that were visited before. */
export async function download(event: ExtendableEvent, locales: readonly Locale[]): Promise<void> {
  await Promise.all((['shared', ...locales] as const).map((part) => caches.open(cacheNameOf(part))));
  await Promise.all((await copiesOnDevice()).map(({ files }) => files.install(event)));
}

export async function deleteOtherReleases(event: ExtendableEvent): Promise<void> {
  await Promise.all((await copiesOnDevice()).map(({ files }) => files.activate(event)));
}

/** A file's address in the list, whatever its parameters, and with or without the last slash or `index.html`. */
function listedAddress(url: string): string {
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/index\.html$/, '/').replace(/\/[^/.]+$/, '$&/');
}

/** This release's copy. The bundler's files are named by their content, so an older tab finds its own here too. */
export function findCopy(url: string): Promise<Response | undefined> {
  const address = listedAddress(url);
  const part = partOf(address);
  const key = copies.find((copy) => copy.part === part)?.files.getCacheKeyForURL(address);
  return caches.match(key ?? address, { cacheName: cacheNameOf(part) });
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
