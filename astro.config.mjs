// @ts-check
import mdx from '@astrojs/mdx';

import { defineConfig } from 'astro/config';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { readAddress } from './scripts/build/address';
import { embedStyles } from './scripts/build/embedStyles';
import { gallery } from './scripts/build/gallery';
import { islands } from './scripts/build/islands';
import { offline } from './scripts/build/offline';
import { policy } from './scripts/build/policy';
import { sharedChunk } from './scripts/build/sharedChunk';
import { sitemap } from './scripts/build/sitemap';

const address = readAddress(process.env);
const target = browserslistToEsbuild();

export default defineConfig({
  ...address,
  compressHTML: true,
  // A style sheet of its own would cost a slow phone another round trip before the first paint.
  build: { inlineStylesheets: 'always' },
  markdown: { syntaxHighlight: false },
  integrations: [
    islands(),
    mdx(),
    gallery(),
    sharedChunk(address.base),
    embedStyles(address.base),
    policy(),
    sitemap(address),
    offline(),
  ],
  vite: { build: { target, cssTarget: target } },
});
