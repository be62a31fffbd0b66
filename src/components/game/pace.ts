// The computer thinks while the reader's move is shown, and moves once that has been seen.
import { computed, effect } from '@preact/signals';
import type { ReadonlySignal } from '@preact/signals';
import { isSpeaking } from '../../browser/audio/speech';
import type { Chooser } from '../../state/game/activity';
import type { Speed } from '../../storage/records/device';
import { records } from '../../storage/registry';

/** How long the board stands still before each of the computer's moves, in milliseconds. */
const PAUSE: Record<Speed, number> = { slow: 2400, normal: 1200, fast: 250 };
/** A speech engine can stick. */
const LONGEST_SPEECH = 15_000;

/** Acts after a pause, once the voice has finished and the page is in sight. Returns the way to call it off. */
function afterPause(speed: Speed, act: () => void): () => void {
  let waited = 0;
  const check = (): void => {
    waited += PAUSE[speed];
    // A second tab on the same game must not move while the reader is watching the first.
    if (document.hidden || (isSpeaking() && waited < LONGEST_SPEECH)) timer = setTimeout(check, PAUSE[speed]);
    else act();
  };
  let timer = setTimeout(check, PAUSE[speed]);
  return () => clearTimeout(timer);
}

function untilSeen(isAtRest: ReadonlySignal<boolean>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const speed = computed(() => records.speed.read().speed);
    const stop = effect(() => (isAtRest.value ? afterPause(speed.value, () => resolve(stop())) : undefined));
    signal.addEventListener('abort', stop);
  });
}

export function paceChooser<Opponent extends string>(
  choose: Chooser<Opponent>,
  isAtRest: ReadonlySignal<boolean>,
): Chooser<Opponent> {
  return async (match, signal) => {
    // Starting a worker would hold up the first picture of the reader's own move.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    signal.throwIfAborted();
    const [action] = await Promise.all([choose(match, signal), untilSeen(isAtRest, signal)]);
    return action;
  };
}
