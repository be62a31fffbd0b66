// A tab's side of the talk with the service worker. Built apart from the pages, which load it once they are usable.
import { toast } from '../components/ui/toast';
import { offerRelease } from './notice';
import { isSavingData } from './saveData';
import type { Signal } from './signals';

const { serviceWorker } = navigator;
const { src } = document.currentScript as HTMLScriptElement;
const words = document.querySelector<HTMLElement>('meta[name="update-notice"]')?.dataset ?? {};
/** An embed has neither. */
const [button, note] = ['keep-offline', 'kept-offline'].map((id) => document.getElementById(id));

/** Resolves to whether the site is now ready offline. */
async function send(signal: Signal): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  (await serviceWorker.ready).active?.postMessage(signal, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function keep(signal: Signal): Promise<void> {
  const isAsked = signal === 'asked';
  if (isAsked) toast(words.keeping ?? '');
  // Site data may be blocked. The site then simply needs the network.
  const isRemembered = await serviceWorker.register(new URL('sw.js', src)).then(
    () => send(signal),
    () => serviceWorker.controller !== null && send(signal),
  );
  if (note) note.hidden = !isRemembered;
  if (button) Object.assign(button, { hidden: isRemembered || !isSavingData(), onclick: () => keep('asked') });
  if (isAsked) toast((isRemembered ? words.kept : words.notKept) ?? '');
}

serviceWorker.addEventListener('message', () => offerRelease(words, new URL('notice.css', src).href));
document.addEventListener('visibilitychange', () => send('switched'));
// With no worker yet, a reader who saves data gets this script only by asking.
void keep(isSavingData() && !serviceWorker.controller ? 'asked' : 'opened');
