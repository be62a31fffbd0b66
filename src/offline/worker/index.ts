import type { Signal } from '../signals';
import { deleteOtherReleases, download, findCopy, findStandIn, localeAt } from './copies';

declare const self: ServiceWorkerGlobalScope;

const { registration, clients } = self;

async function openWindows(): Promise<WindowClient[]> {
  const windows = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  return windows.filter(({ url }) => url.startsWith(registration.scope));
}

async function downloadOpenLanguages(): Promise<void> {
  const tabs = (await openWindows()).filter(({ frameType }) => frameType !== 'nested');
  await download(tabs.map(({ url }) => localeAt(url)));
}

async function offerRelease(): Promise<void> {
  for (const tab of await openWindows()) tab.postMessage('waiting');
}

async function install(): Promise<void> {
  await downloadOpenLanguages();
  if (registration.active) await offerRelease();
}

async function respond(request: Request): Promise<Response> {
  const copy = await findCopy(request.url).catch(() => undefined);
  if (copy) return copy;
  return fetch(request).catch(
    async () => (request.mode === 'navigate' && (await findStandIn(request.url))) || Response.error(),
  );
}

const answers: Record<Signal, () => Promise<unknown>> = {
  async opened() {
    if (registration.waiting) await offerRelease();
    const isAlone = (await openWindows()).length === 1;
    await downloadOpenLanguages();
    // Any other tab may still be on an older release, and a newer one keeps its files in the same caches.
    if (isAlone && !registration.waiting && !registration.installing) await deleteOtherReleases();
  },
  // A browser looks for a new release only when a page loads, and a tab may stay open for weeks.
  switched: () => Promise.all([registration.update(), downloadOpenLanguages()]),
  accepted: () => self.skipWaiting(),
};

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(clients.claim()));

self.addEventListener('message', (event) => {
  // What fails for want of a network is tried again at the next signal.
  event.waitUntil(answers[event.data as Signal]().catch(() => {}));
});

self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});
