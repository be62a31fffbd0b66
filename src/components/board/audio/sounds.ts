import { playTones } from '../../../browser/audio/sound';
import type { Tone } from '../../../browser/audio/sound';
import { CUE, audio } from './cues';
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

function tonesFor({ scene, reply, isWin }: Cue): Tone[] {
  const { route = [], label } = scene?.marks ?? {};
  // A capture has two pictures: the last stone falls, and then the pile flies.
  const hasFallen = route.length > 0 && label !== 'skip';
  const event = label === 'extraTurn' ? label : label === 'capture' && scene?.gain ? label : undefined;
  const verdict = reply?.tone === 'miss' ? 'miss' : reply?.tone === 'good' ? (event ?? 'right') : event;
  const name = isWin ? 'win' : verdict;
  return [...(hasFallen ? [click(route.length)] : []), ...(name ? TUNES[name] : [])];
}

addEventListener(CUE, (event) => audio.read().hasSound && playTones(tonesFor((event as CustomEvent<Cue>).detail)));
