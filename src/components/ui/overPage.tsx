import { render } from 'preact';
import type { JSX } from 'preact';
import { listen } from '../../browser/events';
import type { Words } from '../../i18n';
import { withLocale } from './useWords';

const Root = withLocale(({ children }: { children: JSX.Element }) => children);

/** Draws a dialog that belongs to no island. It is about what is on the screen, so Back closes it too. */
export function showOverPage(id: string, { locale }: Words, draw: (onClose: () => void) => JSX.Element): void {
  if (document.getElementById(id)) return;
  const root = document.body.appendChild(document.createElement('div'));
  const stopListening = listen(['popstate'], close);
  function close(): void {
    stopListening();
    render(null, root);
    root.remove();
  }
  render(<Root locale={locale}>{draw(close)}</Root>, root);
}
