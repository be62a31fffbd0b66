import { watchSaved } from '../../browser/records';
import type { Words } from '../../i18n';
import { progress } from '../exercise/progress';

/** Keeps every list of lessons up to date with what is solved. */
export function showProgress(t: Words): void {
  let shown = progress.empty;
  watchSaved(() => {
    if (shown === progress.read()) return;
    shown = progress.read();
    for (const link of document.querySelectorAll<HTMLElement>('[data-exercises]')) {
      const ids = link.dataset.exercises?.split(' ') ?? [];
      const [count, total] = [ids.filter((id) => shown.solved.includes(id)).length, ids.length];
      link.classList.toggle('done', count === total);
      link.querySelector('.fraction')?.replaceChildren(count > 0 && count < total ? `${count}/${total}` : '');
      link.querySelector('.visually-hidden')?.replaceChildren(count > 0 ? t.page.progress({ count, total }) : '');
    }
  });
}
