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

/** Watching is in no record, so it is remembered only while the page is open. */
const seen = new Set<string>();
const isSolved = ({ hash }: HTMLAnchorElement): boolean => gradeOf(hash.slice(1)) >= SOLVED;

function tickSteps(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.step-list a')) {
    const isCurrent = link.matches('[aria-current=true]');
    if (isCurrent) seen.add(link.hash);
    link.classList.toggle('done', link.matches('.graded') ? isSolved(link) : seen.has(link.hash) && !isCurrent);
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
