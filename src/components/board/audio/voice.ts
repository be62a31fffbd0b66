import { hasSpoken, speak } from '../../../browser/audio/speech';
import type { Line } from '../../../browser/audio/speech';
import { onClick } from '../../../browser/events';
import { storageChanges } from '../../../storage/changes';
import { records } from '../../../storage/registry';
import { screenInSight } from '../../ui/focus';
import type { Scene } from '../BoardView';
import type { Cue } from './cues';

const stageInUse = (): HTMLElement | null | undefined =>
  screenInSight() ?? document.activeElement?.closest<HTMLElement>('.stage');

/** The words on the screen, without those that only a screen reader gets. */
function shownIn(element: HTMLElement): string {
  const copy = element.cloneNode(true) as HTMLElement;
  for (const hidden of copy.querySelectorAll('.visually-hidden')) hidden.remove();
  return copy.textContent.trim();
}

/** The task, what is said under it, and then each answer in turn. */
function linesOf(stage: HTMLElement): Line[] {
  const parts = [
    '.stage-task > [role=img]:not(.tick)',
    '.task, .show h2, .stage-task > h2',
    '.stage-task p',
    '.said',
    '.choices button',
  ];
  return parts
    .flatMap((part) => [...stage.querySelectorAll<HTMLElement>(part)])
    .filter(({ offsetParent }) => offsetParent)
    .map((element) => ({
      text: element.getAttribute('aria-label') ?? shownIn(element),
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

/** The number of the stone that has just fallen, if one has. */
function countIn(scene?: Scene): string {
  const { route = [], label } = scene?.marks ?? {};
  return route.length > 0 && label !== 'skip' && !scene?.gain ? String(route.length) : '';
}

export function speakCue({ scene, reply }: Cue): void {
  if (!isOn) return;
  const stage = stageInUse();
  // Practice and sets bring a new stage for each puzzle, and the stars are drawn late.
  if (stage?.matches('.screen') && (stage !== lastRead || stage.matches('.lesson-end'))) return readStep();
  const count = countIn(scene);
  const parts = reply?.text ? [count && `${count}.`, reply.lead, reply.spoken ?? reply.text] : [count];
  const text = parts.filter(Boolean).join(' ');
  if (text) speak([{ text }]);
}

/** On iOS a page is silent until it speaks within a tap, so the first tap reads what could not be read before. */
function wake(): void {
  const stage = stageInUse();
  if (isOn && !hasSpoken() && stage) speak([{ text: '' }, ...linesOf(stage)]);
}

/** Once for the page. */
export function startVoice(): void {
  addEventListener('click', wake, true);
  addEventListener('hashchange', () => stageInUse() !== lastRead && readStep());
  addEventListener('pagehide', () => isOn && speak([]));
  // For a child who missed it.
  onClick('.screen > .stage-task', readStep);
  storageChanges.subscribe(() => {
    if (isOn === records.audio.read().hasVoice) return;
    isOn = !isOn;
    if (isOn) readStep();
    else speak([]);
  });
}
