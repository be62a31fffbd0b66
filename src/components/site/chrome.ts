// The behavior of the parts that every page shares. None of them is an island.
import { markUnsolved, progress } from '../../storage/progress';
import { forgetEverything, watchSaved } from '../../storage/record';
import { copyText, onClick, pageWords, toast } from './page';

const t = pageWords();

function showProgress(): void {
  const { solved } = progress.read();
  for (const link of document.querySelectorAll<HTMLElement>('[data-exercises]')) {
    const ids = link.dataset.exercises?.split(' ') ?? [];
    const [count, total] = [ids.filter((id) => solved.includes(id)).length, ids.length];
    link.classList.toggle('done', count === total);
    link.querySelector('.fraction')?.replaceChildren(count > 0 && count < total ? `${count}/${total}` : '');
    link.querySelector('.visually-hidden')?.replaceChildren(count > 0 ? t.page.progress({ count, total }) : '');
  }
}

// The lists can wait for a board that is loading, or drawing the move that solved it.
watchSaved(() => setTimeout(showProgress, 50));

onClick('[data-copy-link]', ({ dataset }) => void copyText(new URL(dataset.copyLink ?? '', location.href).href));
// An island cannot redraw for paper while `print` holds the thread, so it is told a moment earlier.
onClick('[data-print]', () => {
  dispatchEvent(new Event('beforeprint'));
  setTimeout(print);
});

onClick('[data-redo]', ({ dataset }) => {
  markUnsolved(dataset.redo?.split(' ') ?? []);
  toast(t.page.redone());
  document.getElementById('content')?.focus();
  scrollTo(0, 0);
});

onClick('#new-learner', () => document.querySelector<HTMLDialogElement>('#forget')?.showModal());
onClick('#forget-everything', () => {
  forgetEverything();
  toast(t.page.forgotten());
});

// The language switch keeps the parameters and the anchor, which only the browser knows.
for (const type of ['pointerdown', 'focusin', 'click']) {
  document.querySelector('.site-header')?.addEventListener(type, () => {
    for (const link of document.querySelectorAll<HTMLAnchorElement>('.site-header a[hreflang]')) {
      Object.assign(link, { search: location.search, hash: location.hash });
    }
  });
}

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
