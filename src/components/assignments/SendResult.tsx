import type { JSX } from 'preact';
import { copyText, shareLink } from '../share/say';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';

/** The ways that a result's link leaves a pupil's device. */
export function SendResult({ link }: { link: string }): JSX.Element {
  const t = useWords();
  return (
    <div class="actions screen-only">
      <Button onClick={() => void shareLink(t, link)}>
        <Icon name="share" />
        {t.page.share()}
      </Button>
      <Button onClick={() => void copyText(t, link)}>
        <Icon name="link" />
        {t.page.copyLink()}
      </Button>
    </div>
  );
}
