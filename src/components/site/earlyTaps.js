// Inlined in the head. A tap on an island that is still loading is kept, and made again once the island is ready.
{
  const waiting = new Map();
  addEventListener('click', ({ target }) => {
    const button = target.closest('astro-island[ssr] button:not(astro-slot *)');
    if (!button) return;
    const island = button.closest('astro-island');
    button.classList.add('waiting');
    if (waiting.has(island)) return void waiting.get(island).push(button);
    waiting.set(island, [button]);
    island.addEventListener(
      'astro:hydrate',
      async () => {
        for (const tapped of waiting.get(island)) {
          tapped.classList.remove('waiting');
          tapped.click();
          await new Promise((resolve) => setTimeout(resolve));
        }
      },
      { once: true },
    );
  });
}
