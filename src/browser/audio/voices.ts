/** Apple lists these robotic and joke voices first. Safari translates some of their names, but not their URIs. */
const NOVELTY_URI = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

const isNatural = ({ name, voiceURI }: SpeechSynthesisVoice): boolean =>
  !NOVELTY_URI.test(voiceURI) && !NOVELTY_NAME.test(name);

/** Android writes `en_US`. */
export const languageOf = ({ lang }: SpeechSynthesisVoice): string => lang.replaceAll('_', '-');

/** A voice that is not local would send the text to a server. Older Safari calls every voice the default. */
export function localVoice(locale: string): SpeechSynthesisVoice | undefined {
  const local = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && languageOf(voice).split('-')[0] === locale,
  );
  const voices = local.some(isNatural) ? local.filter(isNatural) : local;
  const defaults = voices.filter((voice) => voice.default);
  if (defaults.length === 1) return defaults[0];
  return voices.find((voice) => languageOf(voice) === navigator.language) ?? voices[0];
}

/** Calls back once there is a voice. The list is empty at first, and older Safari never says that it has filled. */
export function whenVoiced(locale: string, listener: () => void): () => void {
  const timer = setInterval(check, 500);
  function check(): void {
    if (!localVoice(locale)) return;
    clearInterval(timer);
    listener();
  }
  check();
  return () => clearInterval(timer);
}
