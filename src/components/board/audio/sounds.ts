import { playTones, wakeSound } from '../../../browser/audio/sound';
import type { Tone } from '../../../browser/audio/sound';
import { records } from '../../../storage/registry';
import type { Scene } from '../BoardView';
import type { Cue } from './cues';

const tune = (pitches: readonly number[], beat: number, wave?: OscillatorType): Tone[] =>
  pitches.map((pitch, index) => ({ pitch, after: 0.1 + index * beat, length: beat * 2.5, wave }));

const TUNES = {
  capture: tune([31, 28, 24, 36], 0.07),
  extraTurn: tune([27, 34], 0.1),
  right: tune([22, 27], 0.09),
  miss: tune([7, 3], 0.15, 'sine'),
  win: tune([15, 19, 22, 27, 31], 0.12),
};

/** Up a five-note scale, a step for each stone of a move. */
function click(stone: number): Tone {
  const step = Math.min(stone - 1, 14);
  return { pitch: 15 + 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5], length: 0.07 };
}

function eventIn(scene?: Scene): 'extraTurn' | 'capture' | undefined {
  const label = scene?.marks?.label;
  // A capture has two pictures: the last stone falls, and then the pile flies.
  return label === 'extraTurn' || (label === 'capture' && scene?.gain) ? label : undefined;
}

function tuneFor({ scene, reply, isWin }: Cue): keyof typeof TUNES | undefined {
  if (isWin) return 'win';
  if (reply?.tone === 'miss') return 'miss';
  return eventIn(scene) ?? (reply?.tone === 'good' ? 'right' : undefined);
}

const isOn = (): boolean => records.audio.read().hasSound;

export function soundCue(cue: Cue): void {
  if (!isOn()) return;
  const { route = [], label } = cue.scene?.marks ?? {};
  const name = tuneFor(cue);
  if (route.length > 0 && label !== 'skip') playTones([click(route.length)]);
  if (name) playTones(TUNES[name]);
}

/** Once for the page. It hears a tap after the button that switches the sound on. */
export const startSounds = (): void => addEventListener('click', () => isOn() && wakeSound());
