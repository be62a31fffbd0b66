import { PREFIX } from '../storage/keys';
import { readText, writeText } from '../storage/webStorage';
import type { Signal } from './signals';

const PUT_OFF = `${PREFIX}update-put-off`;

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

/** Only the tab that asks is reloaded. If another tab asked first, the release is already in place. */
async function accept(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.onstatechange = () => location.reload();
  waiting.postMessage('accepted' satisfies Signal);
}

function showNotice(words: DOMStringMap, styles: string): void {
  const notice = create('aside', { className: 'update-notice screen-only' });
  const text = create('p', {});
  // Attributes, because Firefox 110 does not have these as properties.
  notice.setAttribute('aria-label', words.update ?? '');
  text.setAttribute('aria-live', 'polite');
  const putOff = (): void => {
    notice.remove();
    // With storage blocked, this lasts until the next page.
    writeText(PUT_OFF, 'yes', 'sessionStorage');
  };
  notice.append(
    text,
    create('button', { className: 'button main', textContent: words.update, onclick: accept }),
    create('button', { className: 'button quiet', textContent: words.later, onclick: putOff }),
  );
  const show = (): void => {
    document.body.append(notice);
    // A screen reader speaks only what changes in a region that is already there.
    setTimeout(() => (text.textContent = words.ready ?? ''), 100);
  };
  document.head.append(create('link', { rel: 'stylesheet', href: styles, onload: show }));
}

let isOffered = false;

export function offerRelease(words: DOMStringMap, styles: string): void {
  if (isOffered || readText(PUT_OFF, 'sessionStorage')) return;
  isOffered = true;
  showNotice(words, styles);
}
