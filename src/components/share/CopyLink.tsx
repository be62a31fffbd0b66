import type { JSX } from 'preact';
import type { Look } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';

/** `href` may be relative. The page's own script does the copying, so this works outside an island too. */
export function CopyLink({ href, look = 'quiet' }: { href: string; look?: Look }): JSX.Element {
  const t = useWords();
  return (
    <button type="button" class={`button ${look}`} data-copy-link={href}>
      <Icon name="link" />
      {t.page.copyLink()}
    </button>
  );
}
