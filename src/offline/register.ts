// Inlined in every page, so each byte counts. The rest is in `tab.ts`.
import { isSavingData } from './saveData';

let script: HTMLScriptElement | undefined;

function start(): void {
  if (script) return;
  script = document.head.appendChild(document.createElement('script'));
  script.src = `${import.meta.env.BASE_URL}tab.js`;
}

// Service workers are missing over plain HTTP. A visitor to someone else's site gets no download.
if (import.meta.env.PROD && top === self && navigator.serviceWorker) {
  const button = document.getElementById('keep-offline');
  if (isSavingData() && !navigator.serviceWorker.controller) {
    if (button) Object.assign(button, { hidden: false, onclick: start });
  } else {
    // The download must not compete with the page's own.
    addEventListener('astro:hydrate', () => setTimeout(start, 1000), true);
    addEventListener('load', () => setTimeout(start, 3000));
  }
}
