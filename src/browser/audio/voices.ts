/** A voice that is not local would send the text to a server. Older Safari calls every voice the default. */
export function localVoice(locale: string): SpeechSynthesisVoice | undefined {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && lang.split(/[-_]/)[0] === locale,
  );
  const defaults = voices.filter((voice) => voice.default);
  return defaults.length === 1 ? defaults[0] : (voices.find(({ lang }) => lang === navigator.language) ?? voices[0]);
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

/** iOS speaks only once it has been asked to within a tap, which is before the code that reads aloud has loaded. */
export function wakeVoice(locale: string): void {
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(''), { voice: localVoice(locale) }));
}

export const isSpeaking = (): boolean => window.speechSynthesis?.speaking === true;
