// Inlined in every page, so each byte counts. The service worker makes the decisions.
import type { Signal } from './signals';

const base = import.meta.env.BASE_URL;

async function start(): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = () =>
    document.head.append(Object.assign(document.createElement('script'), { src: `${base}notice.js` }));
  const send = async (signal: Signal): Promise<void> => (await serviceWorker.ready).active?.postMessage(signal);
  document.onvisibilitychange = () => send('switched');
  await Promise.all([serviceWorker.register(`${base}sw.js`), send('opened')]);
}

let timer: number | undefined;

function startAfter(delay = 0): void {
  // Service workers are missing over plain HTTP and can be blocked. The site then simply needs the network.
  timer ??= window.setTimeout(() => start().catch(() => {}), delay);
}

// The download must not compete with the page's own, nor happen for a visitor to someone else's site.
if (import.meta.env.PROD && top === self) {
  addEventListener('astro:hydrate', () => startAfter(500), true);
  addEventListener('load', () => setTimeout(startAfter, 2500));
}
