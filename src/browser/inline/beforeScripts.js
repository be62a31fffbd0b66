// Inlined in the head, for the time before the page's scripts have arrived, and in case they never do.
{
  document.documentElement.classList.add('js');

  const PATIENCE = 15_000;
  const sayFailed = (hasFailed) => document.documentElement.classList.toggle('not-loaded', hasFailed);
  const fail = () => sayFailed(true);

  // Astro only logs a script that fails. Asking for the same modules costs nothing, and tells us too.
  const watch = (island) => {
    for (const name of ['component-url', 'renderer-url']) import(island.getAttribute(name)).catch(fail);
    setTimeout(() => {
      if (!island.hasAttribute('ssr')) return;
      fail();
      island.addEventListener('astro:hydrate', () => sayFailed(false));
    }, PATIENCE);
  };
  addEventListener('error', ({ target }) => target.matches?.('[type=module], [rel=modulepreload]') && fail(), true);
  document.addEventListener('readystatechange', () => document.querySelectorAll('[ssr][client=load]').forEach(watch), {
    once: true,
  });

  // A tap on an island that is still loading is noted, and made again if the island opens on the same board.
  const waiting = new Map();
  const boardIn = (island) => island.querySelector('[data-position]')?.dataset.position;
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  addEventListener('click', ({ target, detail }) => {
    if (target.closest('[data-reload]')) return location.reload();
    const button = target.closest('astro-island[ssr] button:not(astro-slot *)');
    if (!button || detail > 1) return;
    const island = button.closest('astro-island');
    button.classList.add('waiting');
    if (waiting.has(island)) return void waiting.get(island).push(button);
    waiting.set(island, [button]);
    watch(island);

    const seen = boardIn(island);
    const replay = async () => {
      const isSame = boardIn(island) === seen;
      for (const tapped of waiting.get(island)) {
        tapped.classList.remove('waiting');
        if (isSame) tapped.click();
        await pause();
      }
    };
    // A microtask later, the island has drawn what it read from the address.
    island.addEventListener('astro:hydrate', () => queueMicrotask(replay), { once: true });
  });
}
