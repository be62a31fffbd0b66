import { onClick } from '../../../browser/events';
import { watchSaved } from '../../../storage/savedRecord';
import { speak } from '../../../browser/audio/speech';
import type { Line } from '../../../browser/audio/speech';
import { screenInSight } from '../../ui/focus';
import { CUE, audio } from './cues';
import type { Cue } from './cues';

/** A number must be over before the next stone falls. */
const COUNTING_RATE = 1.4;

const stageInUse = (): HTMLElement | null | undefined =>
  screenInSight() ?? document.activeElement?.closest<HTMLElement>('.stage');

/** The task, what is said under it, and then each answer in turn. */
function linesOf(stage: HTMLElement): Line[] {
  const parts = [
    '.stage-task > [role=img]:not(.tick)',
    '.task, .show h2, .stage-task > h2',
    '.stage-task p',
    '[role=status]',
    '.choices button',
  ];
  return parts
    .flatMap((part) => [...stage.querySelectorAll<HTMLElement>(part)])
    .filter(({ offsetParent }) => offsetParent)
    .map((element) => ({
      text: element.getAttribute('aria-label') ?? element.innerText.trim(),
      element: element.closest('button') ?? undefined,
    }))
    .filter(({ text }) => text);
}

let isOn = false;
let lastRead: HTMLElement | null | undefined;

function readStep(): void {
  lastRead = stageInUse();
  if (isOn) speak(lastRead ? linesOf(lastRead) : []);
}

function onCue({ scene, reply }: Cue): void {
  const stage = stageInUse();
  const { route = [], label } = scene?.marks ?? {};
  const count = route.length > 0 && label !== 'skip' && !scene?.gain ? String(route.length) : '';
  // Practice and sets bring a new stage for each puzzle, and the stars are drawn late.
  if (stage?.matches('.screen') && (stage !== lastRead || stage.matches('.lesson-end'))) readStep();
  else if (reply?.text)
    speak([
      { text: [count && `${count}.`, reply.lead, reply.text.slice(reply.drawn).trim()].filter(Boolean).join(' ') },
    ]);
  else if (count) speak([{ text: count }], COUNTING_RATE);
}

addEventListener(CUE, (event) => isOn && onCue((event as CustomEvent<Cue>).detail));
addEventListener('hashchange', () => stageInUse() !== lastRead && readStep());
// For a child who missed it.
onClick('.screen > .stage-task', readStep);
watchSaved(() => {
  if (isOn === audio.read().hasVoice) return;
  isOn = !isOn;
  if (isOn) readStep();
  else speak([]);
});
