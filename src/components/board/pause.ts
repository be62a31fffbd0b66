import { isSpeaking } from '../../browser/audio/speech';
import type { Speed } from '../../storage/records/device';

/** How long the board stands still before each of the computer's moves, in milliseconds. */
const PAUSE: Record<Speed, number> = { slow: 2400, normal: 1200, fast: 250 };
/** A speech engine can stick. */
const LONGEST_SPEECH = 15_000;

/** Acts after a pause, once the voice has finished. Returns the way to call it off. */
export function afterPause(speed: Speed, act: () => void): () => void {
  let waited = 0;
  const check = (): void => {
    waited += PAUSE[speed];
    if (isSpeaking() && waited < LONGEST_SPEECH) timer = setTimeout(check, PAUSE[speed]);
    else act();
  };
  let timer = setTimeout(check, PAUSE[speed]);
  return () => clearTimeout(timer);
}
