import { partsFor } from '../parts';
import type { Part } from '../parts';
import { isSavingData } from '../saveData';
import type { Signal } from '../signals';
import { deleteOtherReleases, findCopy, findStandIn, listedAs, missingFiles } from './copies';
import { download } from './download';

declare const self: ServiceWorkerGlobalScope;

const { registration, clients } = self;

async function openWindows(): Promise<WindowClient[]> {
  const windows = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(registration.scope));
}

async function openParts(): Promise<Part[]> {
  const tabs = (await openWindows()).filter(({ frameType }) => frameType !== 'nested');
  return tabs.flatMap(({ url }) => partsFor(listedAs(url)));
}

async function downloadUnasked(): Promise<void> {
  if (!isSavingData()) await download(await openParts());
}

const isWhole = async (): Promise<boolean> => (await missingFiles(await openParts())).length === 0;

async function offerRelease(): Promise<void> {
  for (const tab of await openWindows()) tab.postMessage('waiting');
}

async function install(): Promise<void> {
  await downloadUnasked();
  if (registration.active) await offerRelease();
}

async function respond(request: Request): Promise<Response> {
  const url = listedAs(request.url);
  const copy = await findCopy(url).catch(() => undefined);
  if (copy) return copy;
  return fetch(request).catch(
    async () => (request.mode === 'navigate' && (await findStandIn(url))) || Response.error(),
  );
}

const answers: Record<Signal, () => Promise<unknown>> = {
  async opened() {
    if (registration.waiting) await offerRelease();
    const isAlone = (await openWindows()).length === 1;
    await downloadUnasked();
    // Any other tab may still be on an older release, and a newer one keeps its files in the same caches.
    if (isAlone && !registration.waiting && !registration.installing && (await isWhole())) await deleteOtherReleases();
  },
  asked: async () => download(await openParts()),
  // A browser looks for a new release only when a page loads, and a tab may stay open for weeks.
  switched: () => Promise.all([registration.update(), downloadUnasked()]),
  accepted: () => self.skipWaiting(),
};

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(clients.claim()));

self.addEventListener('message', (event) => {
  // What fails for want of a network is tried again at the next signal.
  const done = answers[event.data as Signal]().catch(() => {});
  event.waitUntil(done.then(async () => event.ports.at(0)?.postMessage(await isWhole())));
});

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});
