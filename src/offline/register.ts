// Inlined in every page, so each byte counts. The rest is in `tab.ts`.
const base = import.meta.env.BASE_URL;
let hasStarted = false;

async function start(): Promise<void> {
  if (hasStarted) return;
  hasStarted = true;
  try {
    await navigator.serviceWorker.register(`${base}sw.js`);
    await navigator.serviceWorker.ready;
    document.head.appendChild(document.createElement('script')).src = `${base}tab.js`;
  } catch {
    // Service workers are missing over plain HTTP and can be blocked. The site then simply needs the network.
  }
}

// The download must not compete with the page's own, nor happen for a visitor to someone else's site.
if (import.meta.env.PROD && top === self) {
  addEventListener('astro:hydrate', () => setTimeout(start, 1000), true);
  addEventListener('load', () => setTimeout(start, 3000));
}
