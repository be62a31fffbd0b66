import { isSpeaking } from '../../browser/audio/voices';
import type { Speed } from './speed';

/** How long the board rests before each of the computer's moves, in milliseconds. */
const REST: Record<Speed, number> = { slow: 2400, normal: 1200, fast: 250 };
/** A speech engine can stick. */
const LONGEST_SPEECH = 15_000;

/** Acts once the board has rested, and the voice has finished. Returns the way to call it off. */
export function afterPause(speed: Speed, act: () => void): () => void {
  let waited = 0;
  const check = (): void => {
    waited += REST[speed];
    if (isSpeaking() && waited < LONGEST_SPEECH) timer = setTimeout(check, REST[speed]);
    else act();
  };
  let timer = setTimeout(check, REST[speed]);
  return () => clearTimeout(timer);
}
