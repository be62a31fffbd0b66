// The behavior of the header and the footer. Neither is an island.
import { onClick } from '../../browser/events';
import { playingId } from '../../storage/playing';
import { forgetEverything, watchSaved } from '../../storage/savedRecord';
import { pageWords } from '../../i18n';
import { sayNotLoaded } from '../../components/ui/say';
import { toast } from '../../components/ui/toast';
import { followAddress } from './languageSwitch';

const t = pageWords();
followAddress();
watchSaved(() => playingId() && import('./playing').catch(sayNotLoaded));

onClick('#new-learner', () => document.querySelector<HTMLDialogElement>('#forget')?.showModal());
onClick('#forget [value=confirm]', () => {
  // Another tab may have added learners since this dialog opened.
  if (playingId()) return;
  forgetEverything();
  toast(t.page.forgotten());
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
