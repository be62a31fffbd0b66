import type { JSX } from 'preact';
import { Button } from '../ui/Button';

/** For More, on a page whose own links to other languages are out of sight. */
export function LanguageButtons(): JSX.Element {
  return (
    <>
      {[...document.querySelectorAll<HTMLAnchorElement>('.site-header a[hreflang]')].map((link) => (
        <Button look="quiet" onClick={() => link.click()}>
          <span lang={link.hreflang}>{link.textContent}</span>
        </Button>
      ))}
    </>
  );
}
