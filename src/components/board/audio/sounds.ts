import { playTones, wakeSound } from '../../../browser/audio/sound';
import type { Tone } from '../../../browser/audio/sound';
import { records } from '../../../storage/registry';
import type { Scene } from '../BoardView';
import { BIG_CAPTURE } from '../Lane';
import type { Cue } from './cues';

const tune = (pitches: readonly number[], beat: number, wave?: OscillatorType): Tone[] =>
  pitches.map((pitch, index) => ({ pitch, after: 0.1 + index * beat, length: beat * 2.5, wave }));

const TUNES = {
  capture: tune([31, 28, 24, 36], 0.07),
  bigCapture: [...tune([24, 28, 31, 36, 31, 36, 40, 43], 0.07), ...tune([0, 7], 0.28)],
  right: tune([22, 27], 0.09),
  miss: tune([7, 3], 0.15, 'sine'),
  win: tune([15, 19, 22, 27, 31], 0.12),
};

/** Up a five-note scale, a step for each stone of a move. */
function click(stone: number): Tone {
  const step = Math.min(stone - 1, 14);
  return { pitch: 15 + 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][step % 5], length: 0.07 };
}

/** Each extra turn of a chain is a tone higher, for an octave. */
const extraTurn = (count: number): Tone[] =>
  tune(
    [27, 34].map((pitch) => pitch + 2 * Math.min(count - 1, 6)),
    0.1,
  );

function eventIn(scene?: Scene): Tone[] | undefined {
  const { label, count = 1 } = scene?.marks ?? {};
  if (label === 'extraTurn') return extraTurn(count);
  // A capture has two pictures: the last stone falls, and then the pile flies.
  if (label !== 'capture' || !scene?.gain) return undefined;
  return count < BIG_CAPTURE ? TUNES.capture : TUNES.bigCapture;
}

function tuneFor({ scene, reply, isWin }: Cue): Tone[] | undefined {
  if (isWin) return TUNES.win;
  if (reply?.tone === 'miss') return TUNES.miss;
  return eventIn(scene) ?? (reply?.tone === 'good' ? TUNES.right : undefined);
}

const isOn = (): boolean => records.audio.read().hasSound;

export function soundCue(cue: Cue): void {
  if (!isOn()) return;
  const { route = [], label } = cue.scene?.marks ?? {};
  const tones = tuneFor(cue);
  if (route.length > 0 && label !== 'skip') playTones([click(route.length)]);
  if (tones) playTones(tones);
}

/** Once for the page. It hears a tap after the button that switches the sound on. */
export const startSounds = (): void => addEventListener('click', () => isOn() && wakeSound());
