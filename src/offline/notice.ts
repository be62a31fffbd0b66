import type { Signal } from './signals';

const PUT_OFF = 'last-stone:update-put-off';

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

function withSession<Result>(use: (session: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    // With storage blocked, "Later" lasts until the next page.
  }
}

function showNotice(words: DOMStringMap, styles: string): void {
  const notice = create('aside', { className: 'update-notice screen-only', ariaLabel: words.update });
  const text = create('p', { ariaLive: 'polite' });
  const putOff = (): void => {
    notice.remove();
    withSession((session) => session.setItem(PUT_OFF, 'yes'));
  };
  notice.append(
    text,
    create('button', { className: 'button primary', textContent: words.update, onclick: accept }),
    create('button', { className: 'button', textContent: words.later, onclick: putOff }),
  );
  const show = (): void => {
    document.body.append(notice);
    // A screen reader speaks only what changes in a region that is already there.
    setTimeout(() => (text.textContent = words.ready ?? ''), 100);
  };
  document.head.append(create('link', { rel: 'stylesheet', href: styles, onload: show }));
}

export function offerRelease(styles: string): void {
  const words = document.querySelector<HTMLElement>('meta[name="update-notice"]');
  if (!words || withSession((session) => session.getItem(PUT_OFF))) return;
  // Taking the words away makes this the page's only offer.
  words.remove();
  showNotice(words.dataset, styles);
}
