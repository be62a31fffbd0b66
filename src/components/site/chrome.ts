// The behavior of the header, the footer and the lists of lessons. None of them is an island.
import { onClick } from '../../browser/events';
import { forgetEverything } from '../../browser/records';
import { pageWords } from '../../i18n';
import { toast } from '../ui/toast';
import { followAddress } from './languageSwitch';
import { showProgress } from './lessonProgress';

const t = pageWords();
followAddress();
showProgress(t);

onClick('#new-learner', () => document.querySelector<HTMLDialogElement>('#forget')?.showModal());
onClick('#forget [value=confirm]', () => {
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
