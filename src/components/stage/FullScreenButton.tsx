/* eslint-disable compat/compat -- Where there is no full screen, as in Safari before 16.4, there is no button. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useWords } from '../ui/useWords';

function toggle(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function FullScreenButton(): JSX.Element | undefined {
  const t = useWords();
  const [isPossible, setPossible] = useState(true);
  useEffect(() => setPossible(document.fullscreenEnabled), []);
  if (!isPossible) return undefined;
  return (
    <span class="full-screen with-script">
      <Button look="quiet" label={t.embed.fullScreen()} onClick={toggle}>
        <Icon name="screen" />
      </Button>
    </span>
  );
}
