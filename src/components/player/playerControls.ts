import { address } from '../../browser/address';
import { onClick } from '../../browser/events';
import { gradeOf } from '../../state/exercise/progress';
import { storageChanges } from '../../storage/changes';
import { SOLVED } from '../../storage/records/lessons';
import { records } from '../../storage/registry';
import { isAssigned } from '../assignments/returning';
import { sayNotLoaded } from '../share/say';

if (isAssigned())
  import('../assignments/lessonRun').then(({ leadBackToAssignment }) => leadBackToAssignment(), sayNotLoaded);

// A link that someone else sent changes nothing.
onClick('a[href^="?view="]', (link) =>
  records.view.update(() => ({ view: link.matches('[href*=page]') ? 'page' : 'steps' })),
);

// Paper needs each question, not the board as the reader left it.
addEventListener('beforeprint', () => address.restart());

const list = document.querySelector<HTMLDialogElement>('#steps');
onClick('#steps li a', () => list?.close());
onClick('.progress-button', () => list?.showModal());

function tickSteps(): void {
  for (const steps of document.querySelectorAll('.step-list')) {
    const links = [...steps.querySelectorAll('a')];
    const at = links.findIndex((link) => link.matches('[aria-current=true]'));
    for (const [index, link] of links.entries())
      link.classList.toggle('done', link.matches('.graded') ? gradeOf(link.hash.slice(1)) >= SOLVED : index < at);
  }
}
storageChanges.subscribe(tickSteps);
addEventListener('hashchange', tickSteps);

// The code of the steps to come is fetched once the reader has begun, so that Next never waits for it.
function fetchAhead(): void {
  for (const island of document.querySelectorAll('[ssr]')) {
    // If it fails, the step says so when it is reached.
    import(/* @vite-ignore */ island.getAttribute('component-url') ?? '').catch(() => undefined);
  }
}
document.querySelector('[data-lesson]')?.addEventListener('click', fetchAhead, { once: true });
