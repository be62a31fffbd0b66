// The behavior of the header and the footer. Neither is an island.
import { effect } from '@preact/signals';
import { address } from '../../browser/address';
import { onClick } from '../../browser/events';
import { wordsWith } from '../../browser/words';
import { sayNotLoaded } from '../../components/share/say';
import { whoIsPlaying } from '../../storage/learners';
import { offerLanguage } from './languageOffer';
import { followAddress } from './languageSwitch';

offerLanguage();
followAddress();

// A phone's own Share sends the canonical address, which would drop the board, the rules or the step in view.
const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]');
if (canonical) {
  const page = canonical.href;
  effect(() => void (canonical.href = page + address.search + address.hash));
}

// On a shared device, these show whose turn at it this is.
effect(() => {
  const learner = whoIsPlaying();
  document.documentElement.classList.toggle('shared', learner !== undefined);
  for (const link of document.querySelectorAll('.who')) {
    link.querySelector('span')?.replaceChildren(learner?.picture ?? '');
    link.querySelector('bdi')?.replaceChildren(learner?.name ?? '');
  }
});

onClick('.site-search', ({ dataset: { searchWords = '' } }, event) => {
  if (event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const box = document.getElementById('search');
  if (box) return box.focus();
  const loading = Promise.all([wordsWith(searchWords), import('../../features/guide/search/SearchDialog')]);
  loading.then(([t, { showSearch }]) => showSearch(t), sayNotLoaded);
});

for (const menu of document.querySelectorAll<HTMLDetailsElement>('.menu')) {
  for (const type of ['click', 'focusin']) {
    document.addEventListener(type, (event) => {
      if (menu.open && !event.composedPath().includes(menu)) menu.open = false;
    });
  }
  menu.addEventListener('keydown', ({ key }) => {
    if (key !== 'Escape') return;
    menu.open = false;
    menu.querySelector('summary')?.focus();
  });
}
