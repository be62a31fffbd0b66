import { fileURLToPath } from 'node:url';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';

const source = (path: string): string => fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
const clientEntrypoint = source('layouts/hydrate.ts');

/** Astro's Preact integration, but each island waits for the page's words, and may be a `client:house` one. */
export function islands(): AstroIntegration {
  const { hooks, ...integration } = preact();
  return {
    ...integration,
    hooks: {
      ...hooks,
      'astro:config:setup': (options) => {
        options.addClientDirective({ name: 'house', entrypoint: source('browser/inline/houseDirective.js') });
        return hooks['astro:config:setup']?.({
          ...options,
          addRenderer: (renderer) => options.addRenderer({ ...renderer, clientEntrypoint }),
        });
      },
    },
  };
}
