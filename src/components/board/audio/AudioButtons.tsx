import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { localVoice, whenVoiced } from '../../../browser/audio/voices';
import { useSaved } from '../../../browser/useLive';
import { records } from '../../../storage/registry';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useWords } from '../../ui/useWords';

const OFFER_MS = 10_000;

/** "Read to me", where the device has a voice. An `offer` goes away once it is taken. */
export function VoiceButton({ isOffer }: { isOffer?: boolean }): JSX.Element | null {
  const t = useWords();
  const hasVoice = useSaved(records.audio, (saved) => saved.hasVoice);
  const [canSpeak, setCanSpeak] = useState(false);
  useEffect(() => whenVoiced(t.locale, () => setCanSpeak(true)), [t.locale]);
  const isOn = !hasVoice;
  const toggle = (): void =>
    void records.audio.update((now) => ({ ...now, hasVoice: isOn, wantsVoice: isOn, hasSound: now.hasSound || isOn }));
  if (!canSpeak || (isOffer && hasVoice)) return null;
  return (
    <span class="read-to-me screen-only">
      <Button isPressed={isOffer ? undefined : hasVoice} onClick={toggle}>
        <Icon name="voice" />
        {t.page.voice()}
      </Button>
    </span>
  );
}

/** Turns off all that is heard, and turns it on again. The first time that it `mayOffer`, it says what it is for. */
export function SoundButton({ mayOffer }: { mayOffer?: boolean }): JSX.Element {
  const t = useWords();
  const isOn = useSaved(records.audio, (saved) => saved.hasSound || saved.hasVoice);
  const [isOffering, setOffering] = useState(false);
  useEffect(() => {
    const saved = records.audio.read();
    if (!mayOffer || saved.hasSound || saved.hasVoice || saved.wasOffered) return;
    records.audio.update((now) => ({ ...now, wasOffered: true }));
    setOffering(true);
    setTimeout(() => setOffering(false), OFFER_MS);
  }, [mayOffer]);

  function toggle(): void {
    setOffering(false);
    records.audio.update((now) => {
      const wantsVoice = now.hasVoice || now.wantsVoice;
      // A child in the first lessons may have no other way to hear the task.
      const isNeeded = document.querySelector('.for-beginners') !== null && localVoice(t.locale) !== undefined;
      return { ...now, hasSound: !isOn, hasVoice: !isOn && (wantsVoice ?? isNeeded), wantsVoice, wasOffered: true };
    });
  }
  return (
    <span class="audio with-script">
      <Button look="quiet" label={t.page.sound()} isPressed={isOn} onClick={toggle}>
        <Icon name={isOn ? 'sound' : 'silent'} />
        {isOffering && <span class="offer">{t.page.soundOffer()}</span>}
      </Button>
    </span>
  );
}
