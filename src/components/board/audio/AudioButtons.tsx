import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { whenVoiced } from '../../../browser/audio/voices';
import { useSaved } from '../../../browser/useSaved';
import { records } from '../../../storage/registry';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useWords } from '../../ui/useWords';

export function AudioButtons(): JSX.Element {
  const t = useWords();
  const { hasSound, hasVoice } = useSaved(records.audio);
  const [canSpeak, setCanSpeak] = useState(false);
  useEffect(() => whenVoiced(t.locale, () => setCanSpeak(true)), [t.locale]);

  const toggleVoice = (): void => void records.audio.update((now) => ({ ...now, hasVoice: !hasVoice }));
  return (
    <span class="audio with-script">
      {canSpeak && (
        <Button look="quiet" label={t.page.voice()} isPressed={hasVoice} onClick={toggleVoice}>
          <Icon name="voice" />
        </Button>
      )}
      <Button
        look="quiet"
        label={t.page.sound()}
        isPressed={hasSound}
        onClick={() => records.audio.update((now) => ({ ...now, hasSound: !hasSound }))}
      >
        <Icon name={hasSound ? 'sound' : 'silent'} />
      </Button>
    </span>
  );
}
