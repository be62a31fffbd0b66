import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { readAddress } from './scripts/build/address';
import { bundling } from './scripts/build/bundling';
import { offline } from './scripts/build/offline';
import { preloading } from './scripts/build/preloading';
import { sitemap } from './scripts/build/sitemap';

const address = readAddress(process.env);

export default defineConfig({
  ...address,
  compressHTML: true,
  // A style sheet of its own would cost a slow phone another round trip before the first paint.
  build: { inlineStylesheets: 'always' },
  markdown: { syntaxHighlight: false },
  integrations: [preact(), mdx(), bundling(), preloading(), sitemap(address), offline()],
  experimental: {
    csp: {
      directives: [
        "default-src 'none'",
        "img-src 'self'",
        "connect-src 'self'",
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
    },
  },
  vite: {
    // Old school tablets cannot read nested CSS.
    build: { cssTarget: 'safari16' },
    worker: { format: 'es' },
  },
});
