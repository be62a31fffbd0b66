// The behavior of the header and the footer. Neither is an island.
import { effect } from '@preact/signals';
import { onClick } from '../../browser/events';
import { pageWords } from '../../browser/words';
import { toast } from '../../components/ui/toast';
import { eraseProgress, whoIsPlaying } from '../../storage/learners';
import { playingId } from '../../storage/playing';
import { followAddress } from './languageSwitch';

followAddress();

// On a shared device, these show whose turn at it this is.
effect(() => {
  const learner = whoIsPlaying();
  document.documentElement.classList.toggle('shared', learner !== undefined);
  for (const link of document.querySelectorAll('.who')) {
    link.querySelector('span')?.replaceChildren(learner?.picture ?? '');
    link.querySelector('bdi')?.replaceChildren(learner?.name ?? '');
  }
});

onClick('#erase-progress', () => document.querySelector<HTMLDialogElement>('#erase')?.showModal());
onClick('#erase [value=confirm]', () => {
  // Another tab may have added learners since this dialog opened.
  if (playingId()) return;
  eraseProgress();
  void pageWords().then((t) => toast(t.erase.done()));
});

const menu = document.querySelector<HTMLDetailsElement>('.menu');
for (const type of ['click', 'focusin']) {
  document.addEventListener(type, (event) => {
    if (menu?.open && !event.composedPath().includes(menu)) menu.open = false;
  });
}
menu?.addEventListener('keydown', ({ key }) => {
  if (key !== 'Escape') return;
  menu.open = false;
  menu.querySelector('summary')?.focus();
});
