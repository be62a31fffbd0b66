import type { JSX } from 'preact';
import { Button } from '../ui/Button';
import { Fold } from '../ui/Fold';
import { useWords } from '../ui/useWords';

/** For More, on a page whose own links to other languages are out of sight. */
export function LanguageButtons(): JSX.Element {
  const t = useWords();
  return (
    <Fold title={t.site.language()}>
      <div class="actions">
        {[...document.querySelectorAll<HTMLAnchorElement>('.site-header a[hreflang]')].map((link) => (
          <Button look="quiet" onClick={() => link.click()}>
            <span lang={link.hreflang}>{link.textContent}</span>
          </Button>
        ))}
      </div>
    </Fold>
  );
}
