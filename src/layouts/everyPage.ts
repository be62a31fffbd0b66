// What every page does, with or without an island.
import { h, render } from 'preact';
import { wholeUrl } from '../browser/address/navigation';
import { guardDoubleTaps } from '../browser/doubleTaps';
import { onClick } from '../browser/events';
import { copyText } from '../components/ui/say';
import { StorageAlerts } from '../features/learners/StorageAlerts';
import { pageWords } from '../i18n';
import { watchSaved } from '../storage/changes';
import { saveAgain, troubles } from '../storage/held';
import { packEveryone } from '../storage/room';

const t = pageWords();

guardDoubleTaps();

packEveryone();
// Another tab may have made room.
addEventListener('storage', saveAgain);
const alerts = document.getElementById('storage-alerts');
watchSaved(() => alerts && render(h(StorageAlerts, { locale: t.locale, troubles: troubles() }), alerts));

// A dialog outside an island has no handler of its own.
onClick('dialog button[value]', (button, event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  button.closest('dialog')?.close();
});

onClick('[data-copy-link]', ({ dataset }) => void copyText(t, wholeUrl(dataset.copyLink ?? '')));

// An island cannot redraw for paper while `print` holds the thread, so it is told a moment earlier.
onClick('[data-print]', () => {
  dispatchEvent(new Event('beforeprint'));
  setTimeout(print);
});
