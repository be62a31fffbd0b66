// Safari throws at the 101st change of address in 10 seconds, and before version 16 in 30. These allow 98 in 30.
const BURST = 60;
const PAUSE = 800;

/** Runs `act` at once, unless it has run too often. It then calls `onDelay`, and runs `act` once when it may. */
export function paced(act: () => void, onDelay: () => void): () => void {
  let allowed = BURST;
  let counted = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  return function run(): void {
    const now = performance.now();
    allowed = Math.min(BURST, allowed + (now - counted) / PAUSE);
    counted = now;
    clearTimeout(timer);
    if (allowed >= 1) {
      allowed--;
      act();
    } else {
      timer = setTimeout(run, Math.ceil((1 - allowed) * PAUSE));
      onDelay();
    }
  };
}
