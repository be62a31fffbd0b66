import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { localVoice, whenVoiced } from '../../../browser/audio/voices';
import { useSaved } from '../../../browser/useLive';
import { records } from '../../../storage/registry';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useWords } from '../../ui/useWords';

/** "Read to me", where the device has a voice. An `offer` goes away once it is taken. */
export function VoiceButton({ isOffer }: { isOffer?: boolean }): JSX.Element | null {
  const t = useWords();
  const hasVoice = useSaved(records.audio, (saved) => saved.hasVoice);
  const [canSpeak, setCanSpeak] = useState(false);
  useEffect(() => whenVoiced(t.locale, () => setCanSpeak(true)), [t.locale]);
  const turn = (isOn: boolean): void =>
    void records.audio.update((now) => ({ ...now, hasVoice: isOn, wantsVoice: isOn, hasSound: now.hasSound || isOn }));
  if (!canSpeak || (isOffer && hasVoice)) return null;
  return (
    <span class="read-to-me screen-only">
      <Button isPressed={isOffer ? undefined : hasVoice} onClick={() => turn(!hasVoice)}>
        <Icon name="voice" />
        {t.page.voice()}
      </Button>
    </span>
  );
}

/** Turns off all that is heard, and turns it on again. */
export function SoundButton(): JSX.Element {
  const t = useWords();
  const isOn = useSaved(records.audio, (saved) => saved.hasSound || saved.hasVoice);

  function toggle(): void {
    records.audio.update((now) => {
      const wantsVoice = now.hasVoice || now.wantsVoice;
      // A child in the first lessons may have no other way to hear the task.
      const isNeeded = document.querySelector('.for-beginners') !== null && localVoice(t.locale) !== undefined;
      return { ...now, hasSound: !isOn, hasVoice: !isOn && (wantsVoice ?? isNeeded), wantsVoice };
    });
  }
  return (
    <span class="audio with-script">
      <Button look="quiet" label={t.page.sound()} isPressed={isOn} onClick={toggle}>
        <Icon name={isOn ? 'sound' : 'silent'} />
      </Button>
    </span>
  );
}
