// A teacher's page often holds several embeds, which can all use one cached style sheet. The site's own pages have
// theirs inline, to save a round trip before the first paint.
import { writeFileSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import { hashOf } from '../../src/content/hash';
import { rewritePages } from './pages';

export function embedStyles(base: string): AstroIntegration {
  return {
    name: 'embed-styles',
    hooks: {
      'astro:build:done': ({ dir, assets }) => {
        const embeds = new Map([...assets].filter(([route]) => route.endsWith('/embed/[id]')));
        return rewritePages(embeds, (html) =>
          html.replace(/<style>(.*?)<\/style>/s, (_, css: string) => {
            const path = `_astro/embed.${hashOf(css).toString(36)}.css`;
            writeFileSync(new URL(path, dir), css);
            return `<link rel="stylesheet" href="${base}${path}">`;
          }),
        );
      },
    },
  };
}
