import { onClick } from '../../browser/events';
import { SOLVED } from '../../storage/records/lessons';
import { records } from '../../storage/registry';
import { isAssigned } from '../assignments/returning';
import { gradeOf, markPlace } from '../exercise/progress';
import { sayNotLoaded } from '../ui/say';
import { OPEN_STEPS } from './useStepFrame';

if (isAssigned())
  import('../assignments/lessonRun').then(({ leadBackToAssignment }) => leadBackToAssignment(), sayNotLoaded);

// A link that someone else sent changes nothing.
onClick('a[href^="?view="]', (link) =>
  records.view.update(() => ({ view: link.matches('[href*=page]') ? 'page' : 'steps' })),
);

const lesson = document.querySelector<HTMLElement>('[data-lesson]');

/** The step on the screen, or on one page the step that was tapped. An assignment keeps its own place. */
function markStep(tapped?: Element): void {
  const step =
    document.querySelector<HTMLElement>('.current[data-step]') ?? tapped?.closest<HTMLElement>('[data-step]');
  if (step && lesson?.dataset.lesson && !isAssigned()) markPlace(lesson.dataset.lesson, step.dataset.step);
}
addEventListener('hashchange', () => markStep());
lesson?.addEventListener('click', ({ target }) => markStep(target as Element), { capture: true });

const list = document.querySelector<HTMLDialogElement>('#steps');
onClick('#steps li a', () => list?.close());
addEventListener(OPEN_STEPS, () => {
  for (const link of list?.querySelectorAll<HTMLAnchorElement>('li a') ?? []) {
    const id = link.hash.slice(1);
    link.classList.toggle('done', gradeOf(id) >= SOLVED);
    link.setAttribute('aria-current', String(document.querySelector(`.current[data-step="${id}"]`) !== null));
  }
  list?.showModal();
});

// The code of the steps to come is fetched once the reader has begun, so that Next never waits for it.
function fetchAhead(): void {
  for (const island of document.querySelectorAll('[ssr]')) {
    // If it fails, the step says so when it is reached.
    import(/* @vite-ignore */ island.getAttribute('component-url') ?? '').catch(() => undefined);
  }
}
lesson?.addEventListener('click', fetchAhead, { once: true });
