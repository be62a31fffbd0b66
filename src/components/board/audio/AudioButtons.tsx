import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useSaved } from '../../../browser/useSaved';
import { wakeVoice, whenVoiced } from '../../../browser/audio/voices';
import type { Words } from '../../../i18n';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { toast } from '../../ui/toast';
import { audio } from './cues';

/** Loads whichever of the two is switched on. */
export function useAudio(t: Words): typeof audio.empty {
  const settings = useSaved(audio);
  useEffect(() => {
    const loading = [settings.hasSound && import('./sounds'), settings.hasVoice && import('./voice')];
    Promise.all(loading).catch(() => toast(t.page.notLoaded()));
  }, [settings]);
  return settings;
}

export function AudioButtons({ t }: { t: Words }): JSX.Element {
  const { hasSound, hasVoice } = useAudio(t);
  const [canSpeak, setCanSpeak] = useState(false);
  useEffect(() => whenVoiced(t.locale, () => setCanSpeak(true)), []);

  const toggleVoice = (): void => {
    if (!hasVoice) wakeVoice(t.locale);
    audio.update((now) => ({ ...now, hasVoice: !hasVoice }));
  };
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
        onClick={() => audio.update((now) => ({ ...now, hasSound: !hasSound }))}
      >
        <Icon name={hasSound ? 'sound' : 'silent'} />
      </Button>
    </span>
  );
}
