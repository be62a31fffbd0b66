export interface Tone {
  /** In semitones above the A below middle C. */
  readonly pitch: number;
  /** In seconds, like `length`. */
  readonly after?: number;
  readonly length: number;
  readonly wave?: OscillatorType;
}

const VOLUME = 0.22;
let opened: AudioContext | undefined;

/** Readies the sound. iOS allows that only within a tap. */
export function wakeSound(): AudioContext {
  // Otherwise iOS's silent switch mutes the sounds, while their button shows that they are on.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'playback';
  opened ??= new AudioContext();
  void opened.resume();
  return opened;
}

/** Each tone is struck, and dies away. */
export function playTones(tones: readonly Tone[]): void {
  const context = wakeSound();
  for (const { pitch, after = 0, length, wave = 'triangle' } of tones) {
    const [oscillator, loudness] = [context.createOscillator(), context.createGain()];
    const start = context.currentTime + after;
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(220 * 2 ** (pitch / 12), start);
    loudness.gain.setValueAtTime(VOLUME, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(loudness);
    loudness.connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
