import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { whenVoiced } from '../../../browser/audio/voices';
import { useSaved } from '../../../browser/useLive';
import { records } from '../../../storage/registry';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useWords } from '../../ui/useWords';

const OFFER_MS = 10_000;

export function VoiceButton(): JSX.Element | null {
  const t = useWords();
  const hasVoice = useSaved(records.audio, (saved) => saved.hasVoice);
  const [canSpeak, setCanSpeak] = useState(false);
  useEffect(() => whenVoiced(t.locale, () => setCanSpeak(true)), [t.locale]);
  const toggle = (): void => void records.audio.update((now) => ({ ...now, hasVoice: !hasVoice }));
  return canSpeak ? (
    <Button look="quiet" label={t.page.voice()} isPressed={hasVoice} onClick={toggle}>
      <Icon name="voice" />
    </Button>
  ) : null;
}

interface Props {
  readonly hasVoice?: boolean;
  /** Stones have just fallen. The first time on a device, the button says what it is for. */
  readonly mayOffer?: boolean;
}

export function AudioButtons({ hasVoice, mayOffer }: Props): JSX.Element {
  const t = useWords();
  const hasSound = useSaved(records.audio, (saved) => saved.hasSound);
  const [isOffering, setOffering] = useState(false);
  useEffect(() => {
    const saved = records.audio.read();
    if (!mayOffer || saved.hasSound || saved.wasOffered) return;
    records.audio.update((now) => ({ ...now, wasOffered: true }));
    setOffering(true);
    setTimeout(() => setOffering(false), OFFER_MS);
  }, [mayOffer]);

  function toggle(): void {
    setOffering(false);
    records.audio.update((now) => ({ ...now, hasSound: !hasSound, wasOffered: true }));
  }
  return (
    <span class={hasVoice ? 'audio with-voice with-script' : 'audio with-script'}>
      {hasVoice && <VoiceButton />}
      <Button look="quiet" label={t.page.sound()} isPressed={hasSound} onClick={toggle}>
        <Icon name={hasSound ? 'sound' : 'silent'} />
        {isOffering && <span class="offer">{t.page.soundOffer()}</span>}
      </Button>
    </span>
  );
}
