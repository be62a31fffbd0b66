// Inlined after a lesson's steps, so that the right one is on the screen at the first paint.
{
  const root = document.documentElement;
  const steps = [...document.querySelectorAll('[data-step]')];
  const end = document.querySelector('[data-stars]');
  let view = new URLSearchParams(location.search).get('view')?.trim().toLowerCase();
  try {
    view ??= JSON.parse(localStorage.getItem(document.currentScript.dataset.viewKey)).view;
  } catch {
    // Nothing is saved, or storage is blocked.
  }

  // Astro would wait for the first layout to ask for these, and only logs a script that fails.
  const load = (step) => {
    const island = step.querySelector('astro-island[ssr]');
    for (const name of island ? ['component-url', 'renderer-url'] : []) {
      import(island.getAttribute(name)).catch(() => root.classList.add('not-loaded'));
    }
  };

  const show = (event) => {
    const target = document.getElementById(location.hash.slice(1));
    const isBeyond = target?.closest('.after-steps');
    const step = target?.closest('[data-step]') ?? (isBeyond ? end : steps[0]);
    for (const other of steps) other.classList.toggle('current', other === step);
    for (const link of document.querySelectorAll('.step-list a'))
      link.setAttribute('aria-current', link.hash === `#${step.dataset.step}`);
    root.classList.toggle('at-end', step === end);
    load(step);
    if (!event) return;
    if (isBeyond) return target.scrollIntoView();
    scrollTo(0, 0);
    step.querySelector('.stage-task').focus({ preventScroll: true });
  };

  root.classList.add(view === 'page' ? 'one-page' : 'player');
  if (view !== 'page') {
    for (const stage of document.querySelectorAll('.stage')) stage.classList.replace('card', 'screen');
    show();
    addEventListener('hashchange', show);
  } else load(steps[0]);
}
