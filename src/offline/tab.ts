// A tab's side of the talk with the service worker. Built apart from the pages, which load it once the worker runs.
import { offerRelease } from './notice';
import type { Signal } from './signals';

const { serviceWorker } = navigator;
const styles = new URL('notice.css', (document.currentScript as HTMLScriptElement).src).href;

const send = async (signal: Signal): Promise<void> => (await serviceWorker.ready).active?.postMessage(signal);

serviceWorker.addEventListener('message', () => offerRelease(styles));
document.addEventListener('visibilitychange', () => send('switched'));
void send('opened');
