import { fileURLToPath } from 'node:url';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';

const clientEntrypoint = fileURLToPath(new URL('../../src/layouts/hydrate.ts', import.meta.url));

/** Astro's Preact integration, but each island waits for the page's words. */
export function islands(): AstroIntegration {
  const { hooks, ...integration } = preact();
  return {
    ...integration,
    hooks: {
      ...hooks,
      'astro:config:setup': (options) =>
        hooks['astro:config:setup']?.({
          ...options,
          addRenderer: (renderer) => options.addRenderer({ ...renderer, clientEntrypoint }),
        }),
    },
  };
}
