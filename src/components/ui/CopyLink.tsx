import type { JSX } from 'preact';
import type { Words } from '../../i18n';
import type { Look } from './Button';
import { Icon } from './Icon';

/** `href` may be relative. The page's own script does the copying, so this works outside an island too. */
export function CopyLink({ t, href, look = 'quiet' }: { t: Words; href: string; look?: Look }): JSX.Element {
  return (
    <button type="button" class={`button ${look}`} data-copy-link={href}>
      <Icon name="link" />
      {t.page.copyLink()}
    </button>
  );
}
