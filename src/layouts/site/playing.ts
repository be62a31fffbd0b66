// Fetched only on a shared device: shows whose turn at it this is.
import { watchSaved } from '../../storage/savedRecord';
import { whoIsPlaying } from '../../storage/learners';

watchSaved(() => {
  const learner = whoIsPlaying();
  document.documentElement.classList.toggle('shared', learner !== undefined);
  for (const link of document.querySelectorAll('.who')) {
    link.querySelector('span')?.replaceChildren(learner?.picture ?? '');
    link.querySelector('bdi')?.replaceChildren(learner?.name ?? '');
  }
});
