// What every page does, with or without an island.
import { guardDoubleTaps } from '../browser/doubleTaps';
import { onClick } from '../browser/events';
import { wholeUrl } from '../browser/address';
import { watchTroubles } from '../storage/savedRecord';
import { pageWords } from '../i18n';
import { copyText } from '../components/ui/say';

const t = pageWords();

guardDoubleTaps();

watchTroubles((trouble) => {
  const template = document.querySelector<HTMLTemplateElement>('#trouble');
  const notice = template?.content.cloneNode(true) as DocumentFragment;
  notice.querySelector('span')?.append(t.page[trouble]());
  template?.after(notice);
});
onClick('[data-dismiss]', (button) => button.closest('.notice')?.remove());

onClick('[data-copy-link]', ({ dataset }) => void copyText(t, wholeUrl(dataset.copyLink ?? '')));

// An island cannot redraw for paper while `print` holds the thread, so it is told a moment earlier.
onClick('[data-print]', () => {
  dispatchEvent(new Event('beforeprint'));
  setTimeout(print);
});
