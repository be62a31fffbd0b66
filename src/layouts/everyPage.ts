// What every page does, with or without an island.
import { h, render } from 'preact';
import { wholeUrl } from '../browser/address/navigation';
import { guardDoubleTaps } from '../browser/doubleTaps';
import { listen, onClick } from '../browser/events';
import { followPointingWords } from '../browser/pointing';
import { keepTranslationLive } from '../browser/translation';
import { pageWords } from '../browser/words';
import { copyText, sayNotLoaded } from '../components/share/say';
import type { Shareable } from '../components/share/shareable';
import { StorageAlerts } from '../features/learners/StorageAlerts';
import type { Words } from '../i18n';
import { announceChange, storageChanges } from '../storage/changes';
import { saveAgain, troubles } from '../storage/held';
import { migrateEveryone } from '../storage/room';

keepTranslationLive();
guardDoubleTaps();
followPointingWords();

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

const sharing = (): Promise<[Words, typeof import('../components/share/ShareDialog')]> =>
  Promise.all([pageWords(), import('../components/share/ShareDialog')]);

onClick('[data-share]', ({ dataset: { share = '' } }) =>
  sharing().then(([t, { showShare }]) => showShare(t, JSON.parse(share) as Shareable[]), sayNotLoaded),
);
onClick('[data-qr-link]', ({ dataset: { qrLink = '', title = '' } }) =>
  sharing().then(([t, { showBigQr }]) => showBigQr(t, { title, link: wholeUrl(qrLink) }), sayNotLoaded),
);

// An island cannot redraw for paper while `print` holds the thread, so it is told a moment earlier.
onClick('[data-print]', () => {
  dispatchEvent(new Event('beforeprint'));
  setTimeout(print);
});
