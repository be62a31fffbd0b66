// What every page does, with or without an island.
import { h, render } from 'preact';
import { wholeUrl } from '../browser/address/navigation';
import { guardDoubleTaps } from '../browser/doubleTaps';
import { listen, onClick } from '../browser/events';
import { keepTranslationLive } from '../browser/translation';
import { pageWords } from '../browser/words';
import { copyText } from '../components/share/say';
import { StorageAlerts } from '../features/learners/StorageAlerts';
import { announceChange, storageChanges } from '../storage/changes';
import { saveAgain, troubles } from '../storage/held';
import { migrateEveryone } from '../storage/room';

keepTranslationLive();
guardDoubleTaps();

migrateEveryone();
// Another tab may have made room. A page that comes back from the back-forward cache has missed its events.
listen(['storage', 'pageshow'], () => {
  saveAgain();
  announceChange();
});
const alerts = document.getElementById('storage-alerts');
void pageWords().then(({ locale }) =>
  storageChanges.subscribe(() => alerts && render(h(StorageAlerts, { locale, troubles: troubles() }), alerts)),
);

// A dialog outside an island has no handler of its own.
onClick('dialog button[value]', (button, event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  button.closest('dialog')?.close();
});

onClick('[data-copy-link]', async ({ dataset }) => copyText(await pageWords(), wholeUrl(dataset.copyLink ?? '')));

// An island cannot redraw for paper while `print` holds the thread, so it is told a moment earlier.
onClick('[data-print]', () => {
  dispatchEvent(new Event('beforeprint'));
  setTimeout(print);
});
